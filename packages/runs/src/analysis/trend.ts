import { known } from "./numbers.ts";

export interface Trend {
  direction: "improving" | "stable" | "degrading" | "insufficient_data";
  /** In percent, by the number of values. */
  confidence: number | undefined;
  /** Those that were measured, oldest first. */
  values: number[];
}

const STABLE_SHARE = 0.05;
const CONFIDENCE = [30, 50, 70, 85];

/** How a series moves. Runs without a value are left out, not counted as zero. */
export function trendOf(series: readonly (number | undefined)[], better: "lower" | "higher" = "lower"): Trend {
  const values = known(series);
  const [first, last] = [values[0], values.at(-1)];
  if (first === undefined || last === undefined || values.length < 2) {
    return { direction: "insufficient_data", confidence: undefined, values };
  }
  const step = (last - first) / (values.length - 1);
  const isStable = Math.abs(step) < (STABLE_SHARE * Math.max(...values.map(Math.abs)) || 0.01);
  const isBetter = step < 0 === (better === "lower");
  const direction = isStable ? "stable" : isBetter ? "improving" : "degrading";
  return { direction, confidence: CONFIDENCE[Math.min(values.length, 5) - 2], values };
}
