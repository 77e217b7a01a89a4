// `audit memory --fix`: choose across all the stores, show one diff, confirm once, archive, write, and scan again.
import { digest, type FixOutcome, paths, type Report } from "@audit/core";
import {
  type Action,
  archiveStore,
  compose,
  type FileChange,
  type Offer,
  offersFor,
  rescan,
  review,
} from "@audit/memory";
import { applyChange, type Outcome, type Plan, planChange, previewOf, WriteRefused } from "@audit/snapshot";
import { undoArgument } from "../undo.ts";
import type { MemoryRun } from "./memory.ts";
import type { FinishedRun } from "./workflow.ts";

export interface MemoryFix {
  report: Report;
  /** The closing counts, and whatever could not be completed. */
  closing: string[];
}

class ActionLog {
  readonly outcomes: FixOutcome[] = [];
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  add(actions: readonly Action[], status: FixOutcome["status"], reason?: string): void {
    for (const { finding, rule, file, title } of actions) {
      const fingerprint = finding?.fingerprint ?? digest(`${rule}\0${file}`).slice(0, 16);
      this.outcomes.push({
        fingerprint,
        rule,
        file: paths.display(this.#root, file),
        title,
        status,
        ...(reason && { reason }),
      });
    }
  }

  /** The plan, or `undefined` once its actions are logged as refused. */
  planned(actions: readonly Action[], planning: Promise<Plan>): Promise<Plan | undefined> {
    return planning.catch((error) => {
      if (!(error instanceof WriteRefused)) throw error;
      this.add(actions, "refused", error.message);
      return undefined;
    });
  }
}

/** Without a person to ask, only findings are fixed: no preference is dropped and no memory archived for its kind. */
async function choose(
  offers: readonly Offer[],
  run: MemoryRun,
  { request, settings }: FinishedRun,
  log: ActionLog,
): Promise<Action[]> {
  const { fix: { yes, unsafe } = {}, prompter, dryRun } = request.options;
  const gentlest = offers.map(([first]) => first);
  let chosen = gentlest;
  if (yes) chosen = gentlest.filter(({ safety }) => unsafe || safety === "safe");
  else if (prompter && !dryRun) chosen = await review(offers, [...run.projects.values()], prompter, settings.now);
  const settled = new Set(chosen.map(({ finding }) => finding));
  log.add(
    gentlest.filter(({ finding }) => !settled.has(finding)),
    "skipped",
    yes ? "unsafe; add --unsafe" : undefined,
  );
  return chosen;
}

export async function fixMemories(report: Report, run: MemoryRun, finished: FinishedRun): Promise<MemoryFix> {
  const { request, settings } = finished;
  const { fix: { yes, onPreview } = {}, prompter, dryRun } = request.options;
  const { root } = settings;
  const projects = [...run.projects.values()];
  const roots = [...new Set(run.stores.flatMap(({ writeRoot }) => writeRoot ?? []))];
  const log = new ActionLog(root);
  const unwritten = (): MemoryFix => ({ report: { ...report, fixes: log.outcomes }, closing: [countsLine(0, 0)] });

  // Each is tried alone first, so that a linked or read-only file costs only its own fixes.
  const actions: Action[] = [];
  for (const action of await choose(offersFor(report.findings, projects, root), run, finished, log)) {
    const readOnly = run.stores.find(
      ({ folder, writeRoot }) => !writeRoot && action.edits.some(({ file }) => paths.isInside(folder, file)),
    );
    if (readOnly)
      log.add([action], "refused", `a repository chose ${readOnly.folder}; name it with --dir to write there`);
    else if (await log.planned([action], planChange(compose([action], projects), roots))) actions.push(action);
  }
  const changes = compose(actions, projects);
  const plan = await log.planned(actions, planChange(changes, roots));
  if (!plan || plan.files.length === 0) return unwritten();

  onPreview?.({
    files: previewOf(plan).map((file) => ({ ...file, path: paths.display(root, file.path) })),
    fixes: actions.map(({ title, safety, warning, file, line }) => ({
      title,
      safety,
      warning,
      file: paths.display(root, file),
      line,
    })),
  });
  if (dryRun || (!yes && !prompter)) {
    log.add(
      actions,
      "proposed",
      dryRun ? "this is a dry run" : "add --yes for the safe ones, or --yes --unsafe for all",
    );
    return unwritten();
  }
  if (!yes && !(await prompter?.confirm("Write these changes? Each file is archived first."))) {
    log.add(actions, "deferred");
    return unwritten();
  }

  const store = archiveStore(run.archive as string, changes);
  const outcome = await applyChange(plan, { store, now: new Date(), command: "audit memory --fix" });
  log.add(actions, outcome.refused ? "refused" : "applied", outcome.refused?.message);
  const { changed, snapshots } = outcome;
  const written = changed + snapshots > 0 && { changes: { changed, snapshots, undo: undoArgument(outcome, request) } };
  const after = await finished.rerun();
  const closing = outcome.refused
    ? [countsLine(changed, snapshots, outcome.refused.message)]
    : [...rescan(actions, changes, [...run.projects.values()]), ...closingLines(actions, changes, outcome)];
  return { report: { ...after, fixes: log.outcomes, ...written }, closing };
}

function countsLine(changed: number, snapshots: number, reason?: string): string {
  return `Corpus files changed: ${changed} / Snapshots written: ${snapshots}${reason ? ` (${reason})` : ""}`;
}

function closingLines(
  actions: readonly Action[],
  changes: readonly FileChange[],
  { changed, snapshots, path }: Outcome,
): string[] {
  const count = (kind: Action["kind"]): number => actions.filter((action) => action.kind === kind).length;
  const archived = changes.filter(({ action }) => action === "file-archived").length;
  return [
    `Claims corrected: ${count("claim-corrected")}, claims removed: ${count("claim-removed")}, files archived: ${archived}, other repairs: ${count("repaired")}, stamped as reviewed: ${count("reviewed")}.`,
    countsLine(changed, snapshots),
    `Archive: ${paths.dirname(path)}`,
  ];
}
