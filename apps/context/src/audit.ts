import { type AuditResult, type Check, paths, readableFiles, runChecks } from "@audit/core";
import { activity } from "./checks/activity.ts";
import { catalog } from "./checks/catalog.ts";
import { dates } from "./checks/dates.ts";
import { density } from "./checks/density.ts";
import { grounding } from "./checks/grounded-rate.ts";
import { map } from "./checks/map.ts";
import { drift, permalinks } from "./checks/permalinks.ts";
import { review } from "./checks/review.ts";
import { urls } from "./checks/urls.ts";
import { type ContextOptions, Contextualizer } from "./contextualizer.ts";
import { sectionsOf } from "./sections.ts";

export const contextChecks: readonly Check<Contextualizer>[] = [
  ...[dates, urls, activity, catalog, map, review, density, grounding],
  ...[permalinks, drift, readableFiles<Contextualizer>()],
];

/** Audits the contextualizer in a folder. It only reads. */
export async function auditContext(folder: string, options: ContextOptions): Promise<AuditResult> {
  await options.workspace.prepare(folder);
  const contextualizer = new Contextualizer(folder, options);
  const results = await runChecks(contextChecks, contextualizer, { ...options, audit: "context", path: folder });
  return {
    audit: {
      audit: "context",
      target: paths.display(options.root, folder),
      examined: contextualizer.examined,
      checks: results.checks,
      sections: sectionsOf(contextualizer, results),
    },
    findings: results.findings,
  };
}
