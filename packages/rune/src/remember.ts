import { type AuditResult, assembleReport, InputError, paths, Refusal, type Report, selectRules } from "@audit/core";
import { hasRuneFolder, isRuneLayout } from "@audit/plugins";
import { STATE_FOLDER, WriteRefused } from "@audit/snapshot";
import { type FinishedRun, undoArgument } from "@audit/workflow";
import { applyProposals } from "./apply/apply.ts";
import { checksWithRune } from "./checks.ts";
import { layoutOf } from "./layout.ts";
import { AuditMemory, type MemoryOptions } from "./memory/audit-memory.ts";
import { withAuditLock } from "./memory/lock.ts";
import type { Audited, MemoryRequest } from "./request.ts";

/** Compares a report with past audits, offers the proposals, and records it, as far as the request asks. */
export async function rememberAudit(
  audited: Report,
  run: FinishedRun<MemoryRequest>,
  session: Audited,
): Promise<Report> {
  const { options, workspace, configDir } = run.request;
  const { apply, lockWaitMs: waitMs } = run.request.own;
  const memoryOptions = memoryOptionsOf(run, session);
  const { root, layout } = memoryOptions;

  async function remember(report: Report, writes: boolean): Promise<Report> {
    const memory = await AuditMemory.open(report, {
      ...memoryOptions,
      runMetrics: session.runMetrics,
      willSave: writes,
    });
    const applied = apply ? await applyProposals(report, memory, run, layout.project) : report;
    const result = withResult(applied, await memory.result());
    return writes ? saved(result, memory, run) : result;
  }

  const isAsked =
    options.record === true || (apply !== undefined && (apply.yes === true || options.prompter !== undefined));
  const isCustomary = options.record === undefined && hasRuneFolder(layout.project, workspace);
  // An editor's unsaved buffers are not a state of the project to remember.
  if (options.dryRun || options.files || !(isAsked || isCustomary)) {
    const hasPast = [layout.echoes, paths.join(root, STATE_FOLDER, "ledger.json")].some((path) =>
      workspace.kindOf(path),
    );
    return hasPast || apply || session.scope.mode === "all" ? remember(audited, false) : audited;
  }

  const onWait = (holder: string): void => options.announce?.(`Waiting: ${holder}.`);
  try {
    return await withAuditLock(
      { root, project: layout.project, workspace, configDir, waitMs, onWait },
      async (hasWaited) =>
        // The other audit may have changed the files.
        remember(hasWaited ? { ...audited, ...(await run.rerun()) } : audited, true),
    );
  } catch (error) {
    // Nobody asked for the record, so failing to make it must not cost the report.
    if (isAsked || !isExpected(error)) throw error;
    return withNotes(await remember(audited, false), [`Not recorded: ${error.message}`]);
  }
}

const isExpected = (error: unknown): error is Error =>
  [WriteRefused, InputError, Refusal].some((kind) => error instanceof kind);

function memoryOptionsOf({ request, settings }: FinishedRun<MemoryRequest>, session: Audited): MemoryOptions {
  const { root, workspace, only = [], skip = [], profiles = [] } = settings;
  const { arcId, runs } = request.own;
  const project = paths.isInside(root, session.project) ? session.project : root;
  const hasRunePlugin = session.folders.some((folder) => isRuneLayout(folder, workspace));

  const selection = { only, skip, profiles: hasRunePlugin ? [...profiles, "rune" as const] : profiles };
  const checks = checksWithRune();
  const active = checks
    .map((check) => selectRules(check, selection))
    .flatMap((rules) => (typeof rules === "string" ? [] : rules));
  const defined = checks.flatMap(({ rules }) => rules);
  const idle = new Set(defined.filter((rule) => !active.includes(rule)).map(({ id }) => id));
  for (const { id } of active) idle.delete(id);
  const flags = { only, skip, profile: profiles, "arc-id": arcId ? [arcId] : [], runs: runs ? [runs] : [] };
  const scope = Object.entries(flags).flatMap(([flag, values]) =>
    values.length > 0 ? `--${flag} ${values.toSorted()}` : [],
  );
  return {
    ...settings,
    layout: layoutOf(project, hasRunePlugin || hasRuneFolder(project, workspace)),
    mode: session.scope.mode,
    ran: (rule) => !idle.has(rule),
    partial: session.scope.isPartial || only.length + skip.length > 0 || arcId !== undefined,
    scope: [...scope, ...(settings.judge ? ["--review"] : [])].join(" ") || undefined,
  };
}

async function saved(report: Report, memory: AuditMemory, { request }: FinishedRun<MemoryRequest>): Promise<Report> {
  try {
    const { run, outcome, notes } = await memory.save();
    const changes =
      report.changes ??
      (outcome && { changed: outcome.changed, snapshots: outcome.snapshots, undo: undoArgument(outcome, request) });
    return {
      ...withNotes(report, notes),
      ...(changes && { changes }),
      recorded: { run: run.id, new: run.new.length, resolved: run.resolved.length, persistent: run.persistent },
    };
  } catch (error) {
    // Fixes have been written, and only the report says how to undo them.
    if (!report.changes || !isExpected(error)) throw error;
    return withNotes(report, [`Not recorded: ${error.message}`]);
  }
}

const withNotes = (report: Report, notes: readonly string[]): Report => ({
  ...report,
  notes: [...(report.notes ?? []), ...notes],
});

function withResult(report: Report, result: AuditResult | undefined): Report {
  if (!result) return report;
  const { audits, findings } = assembleReport(report.root, [
    { ...result, findings: [...report.findings, ...result.findings] },
  ]);
  return { ...report, audits: [...report.audits, ...audits], findings };
}
