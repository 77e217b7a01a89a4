export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The values that were recorded. */
export const known = (values: readonly (number | undefined)[]): number[] => values.flatMap((value) => value ?? []);

export function mean(values: readonly (number | undefined)[]): number | undefined {
  const present = known(values);
  return present.length > 0 ? sum(present) / present.length : undefined;
}

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  return mean([sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]]);
}

/** `undefined` when there is nothing to divide by. */
export const ratio = (part: number, whole: number | undefined): number | undefined =>
  whole ? part / whole : undefined;

/** Halves go up, also where floating point has left one a hair short. */
export const rounded = (value: number, digits = 2): number => Math.round(value * 10 ** digits + 1e-9) / 10 ** digits;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const duration = (ms: number): string =>
  ms < 60_000 ? `${Math.round(ms / 1000)} s` : `${rounded(ms / 60_000, 1)} min`;

/** A table cell for a value that may not have been measured. */
export const cell = (value: number | undefined, write = (number: number) => String(rounded(number))): string =>
  value === undefined ? "unknown" : write(value);
