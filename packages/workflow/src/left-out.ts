import { type LeftOut, leftOutSections, paths, readableFiles, runChecks } from "@audit/core";
import type { Job } from "./workflow.ts";

/** The jobs that were found under a path, and one more that names the left-out files which none of them covers. */
export function withLeftOut<Config>(
  audit: string,
  path: string,
  jobs: Job<Config>[],
  found: readonly LeftOut[],
): Job<Config>[] {
  const leftOut = found.filter((file) => !jobs.some((job) => paths.isInside(job.path, file.path)));
  if (leftOut.length === 0) return jobs;
  const naming: Job = {
    path,
    async run(settings) {
      const target = { unreadable: [], leftOut };
      const { checks, findings } = await runChecks([readableFiles()], target, { ...settings, audit, path });
      const sections = leftOutSections(leftOut, settings);
      return { audit: { audit, target: paths.display(settings.root, path), examined: 0, checks, sections }, findings };
    },
  };
  return [...jobs, naming];
}
