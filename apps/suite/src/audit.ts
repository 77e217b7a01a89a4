import { type AuditResult, assembleReport, listOf, paths, type Report } from "@audit/core";
import { Workspace } from "@audit/repo";
import { findJobs, requireKnownNames } from "./jobs.ts";
import type { AuditOptions } from "./options.ts";
import { ProjectLedger } from "./project-ledger.ts";
import { locationsOf, rootFor } from "./surroundings.ts";
import { loadWorkflows } from "./workflows/registry.ts";
import type { JobSettings } from "./workflows/workflow.ts";

/**
 * Finds what the targets hold and audits it. Nothing is written without `fix` or `record`.
 * Throws a Refusal or an InputError when there is nothing that could be run.
 */
export async function audit(options: AuditOptions): Promise<Report> {
  const { only, skip, profiles, verbose, progress, now = new Date() } = options;
  const openWorkspace = (): Workspace => new Workspace({ files: options.files });
  const workspace = options.workspace ?? openWorkspace();
  const request = { ...locationsOf(options, workspace), options, workspace };
  const workflows = await loadWorkflows(options.workflow);
  requireKnownNames(workflows, request);
  const { jobs, searched } = await findJobs(workflows, request);
  const root = rootFor(searched.length > 0 ? searched : jobs.map(({ path }) => path), request, workspace);

  const ledger = await ProjectLedger.open(root, { workspace, now, willRecord: Boolean(options.record) });
  const review = options.review && (await (await import("./review.ts")).openReview(options.review, request, root));
  const settings: JobSettings = {
    judge: review?.judge,
    root,
    now,
    only,
    skip,
    profiles,
    verbose,
    progress,
    workspace,
    adjust: ledger.adjust,
  };
  const notes =
    jobs.length > 0
      ? []
      : [`Found nothing to audit under ${listOf(searched.map((path) => paths.display(request.cwd, path)))}.`];

  const stores = [paths.join(root, ".audit/snapshots"), ...jobs.flatMap((job) => job.store ?? [])];
  if (stores.some((store) => workspace.kindOf(store))) {
    const { recoverInterrupted } = await import("./fix/recovery.ts");
    if (await recoverInterrupted([...new Set(stores)], request, notes)) settings.workspace = openWorkspace();
  }

  async function runAll(view: Workspace): Promise<AuditResult[]> {
    const results: AuditResult[] = [];
    for (const job of jobs) results.push(await job.run({ ...settings, workspace: view }));
    return results;
  }
  const reportOf = (results: readonly AuditResult[]): Report => {
    const allNotes = [...notes, ...ledger.notes];
    return { ...assembleReport(root, results), ...(allNotes.length > 0 && { notes: allNotes }) };
  };

  const results = await runAll(settings.workspace);
  let report = reportOf(results);
  if (options.fix) {
    options.fix.onFindings?.(report);
    const { fixFindings } = await import("./fix/flow.ts");
    const fixed = await fixFindings({
      jobs,
      results,
      settings,
      request,
      ledger,
      notes,
      rerun: () => runAll(openWorkspace()),
    });
    report = { ...reportOf(fixed.results), fixes: fixed.outcomes, ...(fixed.changes && { changes: fixed.changes }) };
  }
  const finish = options.workflow && workflows[0]?.finish;
  if (finish) {
    report = await finish(report, {
      request,
      settings,
      ledger,
      rerun: async () => reportOf(await runAll(openWorkspace())),
    });
  }
  if (review) report = await review.close(report);
  if (options.record) report.recorded ??= await ledger.record(report, workflows, options);
  if (options.record && options.dryRun) report.notes = [...(report.notes ?? []), "Dry run: the run was not recorded."];
  return report;
}
