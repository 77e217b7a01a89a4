import {
  auditClaims,
  auditWrite,
  claimsChecks,
  claimsFixPolicy,
  findDrafts,
  promote,
  requireAuditable,
} from "@audit/claims";
import { assembleReport, type FixOutcome, paths, Refusal, type Report } from "@audit/core";
import { existingPath } from "./existing-path.ts";
import type { FinishedRun, Job, Request, Workflow } from "./workflow.ts";

export interface ClaimsRequest {
  /** Files and folders of Markdown or text to use as the evidence, in place of a research layout. */
  sources?: readonly string[] | undefined;
  /** Writes the report and the claim graph; then promotes a draft that passes, or fixes one that fails. */
  promote?: boolean | undefined;
  /** Lets a promotion replace an output of the same name. */
  replace?: boolean | undefined;
  /** Fails a draft that has a claim which neither code nor a model has checked. */
  requireReview?: boolean | undefined;
  /** The JSON of a PreToolUse event. The write that it announces is judged, instead of a draft. */
  hookEvent?: string | undefined;
}

function jobFor(path: string, { options }: Request, sources: readonly string[] = []): Job {
  const requireReview = options.claims?.requireReview;
  return {
    path,
    run: (settings) =>
      auditClaims(path, {
        ...settings,
        sources,
        requireReview: requireReview || settings.config?.claims?.requireReview,
      }),
    policy: () => claimsFixPolicy(path),
  };
}

function draftsNamed(targets: readonly string[], request: Request): string[] {
  const { workspace, options } = request;
  return (targets.length > 0 ? targets : ["."]).flatMap((target) => {
    const path = existingPath(target, request);
    if (workspace.kindOf(path) !== "folder") return path;
    if (options.claims?.sources?.length) throw new Refusal("With --sources, name each document to audit.");
    const drafts = findDrafts(path, workspace);
    if (drafts.length === 0)
      throw new Refusal(
        `No research project under ${target} holds a draft beside its notes. Name a document and its --sources.`,
      );
    return drafts;
  });
}

/** Whatever else changed the draft or its evidence in this run would let it past the gate unseen. */
function requirePromotable(drafts: readonly string[], { options }: Request): void {
  if (options.fix)
    throw new Refusal("--promote applies the mechanical fixes itself, and cannot be combined with --fix.");
  if (options.claims?.sources?.length)
    throw new Refusal("--promote judges a draft by its own project, and cannot be combined with --sources.");
  if (drafts.length > 1) throw new Refusal(`--promote takes one draft at a time, and ${drafts.length} were named.`);
}

async function finish(report: Report, { request, settings }: FinishedRun): Promise<Report> {
  const { claims: { promote: isAsked, replace, requireReview } = {}, prompter, announce, dryRun } = request.options;
  const [audit] = report.audits;
  if (!isAsked || !audit) return report;

  const { check, sections, notes, fixed, outcome } = await promote(paths.resolve(settings.root, audit.target), {
    ...settings,
    ...{ replace, prompter, announce, dryRun },
    requireReview: requireReview || settings.config?.claims?.requireReview,
    clock: () => new Date(),
  });
  const { undoArgument } = await import("../undo.ts");
  const fixes = fixed.map(({ fingerprint, rule, file, fix }): FixOutcome => {
    return { fingerprint, rule, file, title: fix?.title ?? "", status: dryRun ? "proposed" : "applied" };
  });
  const extended = { ...audit, checks: [...audit.checks, check], sections: [...audit.sections, ...sections] };
  return {
    ...report,
    audits: assembleReport(report.root, [{ audit: extended, findings: [] }]).audits,
    notes: [...(report.notes ?? []), ...notes],
    fixes,
    ...(outcome?.changed && {
      changes: { changed: outcome.changed, snapshots: outcome.snapshots, undo: undoArgument(outcome, request) },
    }),
  };
}

export const claims: Workflow = {
  checks: claimsChecks,
  async named(targets, request) {
    const { cwd, workspace, options } = request;
    const { hookEvent, sources: written = [], promote: isPromoting } = options.claims ?? {};
    if (hookEvent !== undefined)
      return [{ path: cwd, run: async ({ now }) => auditWrite(hookEvent, { cwd, now, workspace }) }];

    const sources = written.map((source) => existingPath(source, request));
    const drafts = [...new Set(draftsNamed(targets, request))];
    if (isPromoting) requirePromotable(drafts, request);
    for (const draft of drafts) requireAuditable(draft, sources, workspace);
    return drafts.map((draft) => jobFor(draft, request, sources));
  },
  discover: async (path, request) => findDrafts(path, request.workspace).map((draft) => jobFor(draft, request)),
  finish,
};
