// The approved actions reach the disk: archive, write, audit again, and roll back whatever did not work.
import { type AuditResult, paths, type Report } from "@audit/core";
import {
  type Action,
  archiveStore,
  brokenBy,
  compose,
  type FileChange,
  type ProjectMemories,
  rescan,
  writeRootsOf,
} from "@audit/memories";
import { applyChange, type Outcome, planChange } from "@audit/snapshot";
import {
  type FinishedRun,
  type Fixable,
  failedFixes,
  harmfulFixes,
  undoArgument,
  type Written,
  writtenIn,
} from "@audit/workflow";
import type { MemoryRun } from "../run.ts";
import type { ActionLog } from "./log.ts";

export interface MemoryFix {
  report: Report;
  /** The closing counts, and whatever could not be completed. */
  closing: string[];
}

function asOneResult({ audits, findings }: Report): AuditResult {
  const checks = audits.flatMap((audit) => audit.checks);
  return { audit: { audit: "memory", target: ".", examined: 0, sections: [], checks }, findings };
}

/** The actions that broke a file or left their finding standing, each with the reason. */
function failedActions(
  actions: readonly Action[],
  changes: readonly FileChange[],
  [before, after]: [Report, Report],
  reread: readonly ProjectMemories[],
): Map<Action, string> {
  // A model can always shorten a text once more, so its next offer does not fault this one.
  const findings = actions.flatMap(({ finding, kind }) =>
    finding && kind !== "compressed" ? (finding as Fixable) : [],
  );
  const uncleared = failedFixes({ index: 0, policy: { roots: [] }, findings }, asOneResult(before), asOneResult(after));
  const damaged = brokenBy(changes, reread);
  return new Map(
    actions.flatMap((action) => {
      const reason =
        action.edits.map(({ file }) => damaged.get(file)).find(Boolean) ?? uncleared.get(action.finding as Fixable);
      return reason ? [[action, reason]] : [];
    }),
  );
}

/** The actions that caused a new finding, each with the reason. */
async function harmfulActions(actions: readonly Action[], written: Written): Promise<Map<Action, string>> {
  const fixes = actions.flatMap((action) => (action.finding ? { ...action.finding, fix: action } : []));
  return new Map(Array.from(await harmfulFixes(fixes, written), ([{ fix }, reason]) => [fix, reason]));
}

/** Writes one change set. When the new audit faults some actions, all of it is rolled back and the others go again. */
export async function writeActions(
  approved: readonly Action[],
  before: Report,
  run: MemoryRun,
  finished: FinishedRun,
  log: ActionLog,
): Promise<MemoryFix> {
  const { request, rerun } = finished;
  const projects = [...run.projects.values()];
  let snapshots = 0;
  let written: Report["changes"];
  const closed = (report: Report, closing: string[]): MemoryFix => ({
    report: { ...report, fixes: log.outcomes, ...(written && { changes: written }) },
    closing,
  });

  for (let actions = approved; actions.length > 0; ) {
    const changes = compose(actions, projects);
    const plan = await log.planned(actions, planChange(changes, writeRootsOf(run.stores)));
    if (!plan) break;

    let after = before;
    let failed = new Map<Action, string>();
    const verify = async (): Promise<string | undefined> => {
      after = await rerun();
      const reread = new Map(run.projects);
      failed = failedActions(actions, changes, [before, after], [...reread.values()]);
      if (failed.size === 0) failed = await harmfulActions(actions, writtenIn(finished, plan, before, after));
      // The search for a harmful fix audits texts that are not on disk.
      run.projects = reread;
      return failed.size > 0 ? `rolled back: ${[...new Set(failed.values())].join("; ")}` : undefined;
    };
    const store = archiveStore(run.archive as string, changes);
    const outcome = await applyChange(plan, { store, now: new Date(), command: "audit memory --fix", verify });
    const { changed, refused } = outcome;
    snapshots += outcome.snapshots;
    if (changed + snapshots > 0) written = { changed, snapshots, undo: undoArgument(outcome, request) };

    if (!refused) {
      log.add(actions, "applied");
      const unresolved = rescan(actions, changes, [...run.projects.values()]);
      return closed(after, [...unresolved, ...closingLines(actions, changes, outcome, snapshots)]);
    }
    if (failed.size === 0 || changed > 0) {
      log.add(actions, "refused", refused.message);
      return closed(await rerun(), [countsLine(changed, snapshots, refused.message)]);
    }
    for (const [action, reason] of failed) log.add([action], "rolled-back", reason);
    actions = actions.filter((action) => !failed.has(action));
  }
  return closed(await rerun(), [countsLine(0, snapshots, snapshots > 0 ? "every write was rolled back" : undefined)]);
}

export function countsLine(changed: number, snapshots: number, reason?: string): string {
  return `Corpus files changed: ${changed} / Snapshots written: ${snapshots}${reason ? ` (${reason})` : ""}`;
}

function closingLines(
  actions: readonly Action[],
  changes: readonly FileChange[],
  outcome: Outcome,
  snapshots: number,
): string[] {
  const count = (kind: Action["kind"]): number => actions.filter((action) => action.kind === kind).length;
  const archived = changes.filter(({ action }) => action === "file-archived").length;
  const retry = snapshots > outcome.snapshots ? "an earlier attempt was rolled back" : undefined;
  return [
    `Claims corrected: ${count("claim-corrected")}, claims removed: ${count("claim-removed")}, files compressed: ${count("compressed")}, files archived: ${archived}, other repairs: ${count("repaired")}, stamped as reviewed: ${count("reviewed")}.`,
    countsLine(outcome.changed, snapshots, retry),
    `Archive: ${paths.dirname(outcome.path)}`,
  ];
}
