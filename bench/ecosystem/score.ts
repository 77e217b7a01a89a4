import type { Label } from "./data.ts";

const Z_95 = 1.959964;

/** Wilson's interval, which unlike the normal one stays honest close to 100%. */
function interval(hits: number, total: number): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (hits + square / 2) / (total + square);
  const reach = (Z_95 * Math.sqrt((hits * (total - hits)) / total + square / 4)) / (total + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The share of real findings. Style counts against it as much as false does. */
export function scoreLabels(labels: Label[]): { precision: number; lines: string[] } {
  const count = (wanted: Label["label"]): number => labels.filter(({ label }) => label === wanted).length;
  const precision = count("real") / labels.length;
  const [low, high] = interval(count("real"), labels.length);
  const repositories = new Set(labels.map(({ repository }) => repository)).size;
  const lines = [
    ...labels
      .filter(({ label }) => label !== "real")
      .map(
        ({ label, repository, file, line, rule, reason }) =>
          `${label}: ${repository} ${file}:${line} [${rule}] ${reason}`,
      ),
    `${count("real")} real, ${count("style")} style, ${count("false")} false; repositories: ${repositories}; model-labelled`,
    `precision ${percent(precision)} (95% interval ${percent(low)} to ${percent(high)})`,
  ];
  return { precision, lines };
}
