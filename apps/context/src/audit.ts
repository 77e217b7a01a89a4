import { type AuditResult, type Check, paths, readableFiles, runChecks } from "@audit/core";
import { activity, dates, review } from "./checks/freshness.ts";
import { density, grounding } from "./checks/gates.ts";
import { catalog, map } from "./checks/navigator.ts";
import { drift, permalinks } from "./checks/permalinks.ts";
import { urls } from "./checks/urls.ts";
import { sectionsOf } from "./sections.ts";
import { type ContextOptions, Target } from "./target.ts";

export const contextChecks: readonly Check<Target>[] = [
  ...[dates, urls, activity, catalog, map, review, density, grounding],
  ...[permalinks, drift, readableFiles<Target>()],
];

/** Audits the contextualizer in a folder. It only reads. */
export async function auditContext(folder: string, options: ContextOptions): Promise<AuditResult> {
  await options.workspace.prepare(folder);
  const target = new Target(folder, options);
  const results = await runChecks(contextChecks, target, { ...options, audit: "context", path: folder });
  return {
    audit: {
      audit: "context",
      target: paths.display(options.root, folder),
      examined: target.contextualizer.examined,
      checks: results.checks,
      sections: sectionsOf(target, results),
    },
    findings: results.findings,
  };
}
