import { type AuditResult, type AuditSettings, type Check, paths, runChecks } from "@audit/core";
import { integritySections, type Judge } from "@audit/judge";
import { necessityCheck, runFilesCheck, runtimeChecks } from "./checks.ts";
import { type RunMetrics, runMetrics } from "./metrics.ts";
import { type ReadOptions, readRuns } from "./read/runs.ts";
import { sectionsOf } from "./sections.ts";
import type { RunTarget } from "./target.ts";

/** The four runtime dimensions, `necessity`, and the row for damaged files. */
export const pipelineChecks: readonly Check<RunTarget>[] = [...runtimeChecks, necessityCheck, runFilesCheck];

export interface RunAuditOptions extends AuditSettings, ReadOptions {
  /** The ids of the checks to run. By default, all. */
  dimensions?: readonly string[] | undefined;
  /** Judges the candidates of the `hallucination` check. */
  judge?: Judge | undefined;
}

/** Analyses a project's recent runs. It only reads. Throws a Refusal for an `id` that no run has. */
export async function auditRuns(
  project: string,
  options: RunAuditOptions,
): Promise<AuditResult & { metrics: RunMetrics }> {
  const { root, workspace, dimensions, judge } = options;
  const set = readRuns(project, options);
  const wanted = pipelineChecks.filter(({ id, always }) => always || !dimensions || dimensions.includes(id));
  const { checks, findings } = await runChecks(
    wanted,
    { ...set, workspace, root, judge, selection: options },
    { ...options, audit: "plugin", path: set.folder },
  );
  const audit = {
    audit: "plugin",
    target: paths.display(root, set.folder),
    examined: set.examined,
    checks,
    sections: [],
  };
  return {
    audit: { ...audit, sections: [...sectionsOf(set, { audit, findings }), ...integritySections(checks)] },
    findings,
    metrics: runMetrics(set, { audit, findings }),
  };
}
