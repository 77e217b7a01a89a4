import { code } from "@audit/core";
import { duration, known, median } from "../analysis/numbers.ts";
import { completions, phaseNames } from "../analysis/phases.ts";
import type { Phase } from "../model.ts";
import { withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const FEWEST_OTHERS = 2;
const OUTLIER_FACTOR = 3;
/** Smaller differences are noise, however many times the usual they are. */
const NOTICEABLE_MS = 120_000;

const runOf = (minutes: number) => ({ phases: { work: { duration_ms: minutes * 60_000 } } });

export const timingAnomaly = defineRunRule({
  id: "timing-anomaly",
  severity: "low",
  confidence: "likely",
  why: "A phase that took far longer than usual was stuck, and one that took no time was not done or not timed.",
  offWhen: "The runs differ greatly in size.",
  example: { bad: withRuns(...[5, 6, 30].map(runOf)), good: withRuns(...[5, 6, 8].map(runOf)) },
  needs: "phase times",
  canJudge: ({ phases }) => phases.some((phase) => phase.durationMs ?? (phase.startedAt && phase.completedAt)),

  *check({ runs }) {
    for (const name of phaseNames(runs)) {
      const done = completions(runs, name);
      for (const phase of done) {
        const others = known(done.filter((other) => other !== phase).map(({ durationMs }) => durationMs));
        const usual = others.length >= FEWEST_OTHERS ? median(others) : undefined;
        const anomaly = anomalyOf(phase, usual, Math.max(...others));
        if (!anomaly) continue;
        yield {
          at: phase.at,
          subject: name,
          message: `${code(name)} ${anomaly}`,
          help: "Read the phase's log for that run, and take timestamps from the clock rather than from a model.",
          evidence: metrics({ duration_ms: phase.durationMs, median_duration_ms: usual }),
          tags: phaseTags(name),
        };
      }
    }
  },
});

function anomalyOf(
  { startedAt, completedAt, durationMs }: Phase,
  usual: number | undefined,
  longest: number,
): string | undefined {
  const elapsed = startedAt && completedAt && completedAt.getTime() - startedAt.getTime();
  if (elapsed !== undefined && elapsed < 0) return `ends ${duration(-elapsed)} before it starts`;
  if (usual === undefined) return undefined;
  if (durationMs === undefined) {
    return elapsed === 0 && usual >= NOTICEABLE_MS ? `took no time, against a usual ${duration(usual)}` : undefined;
  }
  // Where the other runs spread widely themselves, the median says little.
  const isOutlier = durationMs > OUTLIER_FACTOR * usual && durationMs - longest >= NOTICEABLE_MS;
  return isOutlier ? `took ${duration(durationMs)}, against a usual ${duration(usual)}` : undefined;
}
