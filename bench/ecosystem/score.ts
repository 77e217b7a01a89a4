import { isAtLeast } from "../../packages/core/src/index.ts";
import type { Label } from "./data.ts";
import { tally } from "./record.ts";

const LEAST_REAL_WHEN_HIGH = 0.95;
const MOST_FALSE = 0.05;
const Z_95 = 1.959964;

/** Wilson's interval, which unlike the normal one stays honest close to 100%. */
function interval(hits: number, total: number): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (hits + square / 2) / (total + square);
  const reach = (Z_95 * Math.sqrt((hits * (total - hits)) / total + square / 4)) / (total + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function describeShare(hits: number, total: number): string {
  if (total === 0) return "none labelled";
  const [low, high] = interval(hits, total);
  return `${hits} of ${total}, ${percent(hits / total)} (95% interval ${percent(low)} to ${percent(high)})`;
}

const verdict = (holds: boolean): string => (holds ? "met" : "missed");

/** A sample with no high or critical finding cannot show that they are real, so it misses that bar. */
export function scoreLabels(labels: Label[]): { holds: boolean; lines: string[] } {
  const all = tally(labels);
  const high = tally(labels.filter(({ severity }) => isAtLeast(severity, "high")));
  const highAreReal = high.labelled > 0 && high.real / high.labelled >= LEAST_REAL_WHEN_HIGH;
  const fewAreFalse = all.false / all.labelled <= MOST_FALSE;
  const repositories = new Set(labels.map(({ repository }) => repository)).size;
  const lines = [
    ...labels
      .filter(({ label }) => label !== "real")
      .map(
        ({ label, repository, file, line, rule, severity, reason }) =>
          `${label}: ${repository} ${file}:${line} [${rule}, ${severity}] ${reason}`,
      ),
    `${all.real} real, ${all.harmless} true but harmless, ${all.false} false; repositories: ${repositories}; model-labelled`,
    `real, of high and critical findings: ${describeShare(high.real, high.labelled)}; bar at least ${percent(LEAST_REAL_WHEN_HIGH)}, ${verdict(highAreReal)}`,
    `false, of all findings: ${describeShare(all.false, all.labelled)}; bar at most ${percent(MOST_FALSE)}, ${verdict(fewAreFalse)}`,
  ];
  return { holds: highAreReal && fewAreFalse, lines };
}
