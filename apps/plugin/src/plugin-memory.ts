// The last step of `audit plugin`: compare with past audits, offer the proposals, and record.
import {
  type AuditResult,
  assembleReport,
  type Check,
  InputError,
  paths,
  Refusal,
  type Report,
  type Section,
  selectRules,
} from "@audit/core";
import { STATE_FOLDER, WriteRefused } from "@audit/snapshot";
import { type FinishedRun, undoArgument } from "@audit/workflow";
import { withheldFixes } from "./apply/guards.ts";
import { hasRuneFolder, layoutOf } from "./layout.ts";
import { AuditMemory, type MemoryOptions } from "./memory/audit-memory.ts";
import { withAuditLock } from "./memory/lock.ts";
import { applyProposals } from "./plugin-apply.ts";
import type { PluginRequest, PluginSession } from "./plugin-request.ts";
import { overallScore, scoreTable } from "./scores.ts";
import { isRuneLayout } from "./static/index.ts";

export async function finishAudit(
  audited: Report,
  run: FinishedRun<PluginRequest>,
  session: PluginSession,
  checks: readonly Check<never>[],
): Promise<Report> {
  const { options, workspace, configDir } = run.request;
  const { apply, lockWaitMs: waitMs } = run.request.own;
  const memoryOptions = memoryOptionsOf(run, session, checks);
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
  const finished = (report: Report): Report => withSummary(withGuardOutcomes(report), session);

  const isAsked =
    options.record === true || (apply !== undefined && (apply.yes === true || options.prompter !== undefined));
  const isCustomary = options.record === undefined && hasRuneFolder(layout.project, workspace);
  // An editor's unsaved buffers are not a state of the project to remember.
  if (options.dryRun || options.files || !(isAsked || isCustomary)) {
    const hasPast = [layout.echoes, paths.join(root, STATE_FOLDER, "ledger.json")].some((path) =>
      workspace.kindOf(path),
    );
    return finished(hasPast || apply || session.scope.mode === "all" ? await remember(audited, false) : audited);
  }

  const onWait = (holder: string): void => options.announce?.(`Waiting: ${holder}.`);
  try {
    return finished(
      await withAuditLock({ root, project: layout.project, workspace, configDir, waitMs, onWait }, async (hasWaited) =>
        // The other audit may have changed the files.
        remember(hasWaited ? { ...audited, ...(await run.rerun()) } : audited, true),
      ),
    );
  } catch (error) {
    // Nobody asked for the record, so failing to make it must not cost the report.
    if (isAsked || !isExpected(error)) throw error;
    return finished(withNotes(await remember(audited, false), [`Not recorded: ${error.message}`]));
  }
}

const isExpected = (error: unknown): error is Error =>
  [WriteRefused, InputError, Refusal].some((kind) => error instanceof kind);

function memoryOptionsOf(
  { request, settings }: FinishedRun<PluginRequest>,
  session: PluginSession,
  checks: readonly Check<never>[],
): MemoryOptions {
  const { root, workspace, only = [], skip = [], profiles = [] } = settings;
  const { arcId, runs } = request.own;
  const project = paths.isInside(root, session.project) ? session.project : root;
  const hasRunePlugin = session.folders.some((folder) => isRuneLayout(folder, workspace));

  const selection = { only, skip, profiles: hasRunePlugin ? [...profiles, "rune" as const] : profiles };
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

async function saved(report: Report, memory: AuditMemory, { request }: FinishedRun<PluginRequest>): Promise<Report> {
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

function withGuardOutcomes(report: Report): Report {
  const withheld = withheldFixes(report.findings);
  return withheld.length > 0 ? { ...report, fixes: [...(report.fixes ?? []), ...withheld] } : report;
}

/** The table goes after the last audit that has scores. The rows of a single static audit give them already. */
function withSummary(report: Report, { scope, folders }: PluginSession): Report {
  const scored = folders.length + Math.sign(scope.inRuns.length);
  const table: Section = { ...scoreTable(report), ...(scored === 1 && folders.length === 1 && { role: "detail" }) };
  const audits = report.audits.map((audit, index) =>
    index === scored - 1 ? { ...audit, sections: [...audit.sections, table] } : audit,
  );
  return { ...report, audits, notes: [`Overall score: ${overallScore(report)}.`, ...(report.notes ?? [])] };
}
