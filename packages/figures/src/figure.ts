import type { Span } from "@audit/core";

export type FigureKind = "number" | "money" | "percent" | "points" | "multiple" | "ratio" | "ordinal" | "date" | "time";

/** A bound or a hedge, such as "up to", "about" or the plus of "30+". */
export interface Qualifier extends Span {
  kind: "at-most" | "at-least" | "about";
  text: string;
}

/** Only the parts that were written. */
export interface DateParts {
  year?: number;
  quarter?: number;
  month?: number;
  day?: number;
  /** `03/04/2026` does not say which part is the month. */
  isOrderUnknown?: boolean;
}

/** A quantity in a text. Its span holds the number with its currency, scale and unit, but not its qualifier. */
export interface Figure extends Span {
  text: string;
  kind: FigureKind;
  /** With the scale applied. A ratio is its quotient, a time its minute of the day, and a date its year or 0. */
  low: number;
  /** Equal to `low` unless the figure is a range. */
  high: number;
  /** The worth of the last digit that counts: 0.1 for `2.4`, 1,000 for `32,000`. */
  step: number;
  /** `vague` is a word such as "dozens", read as a range. */
  form: "digits" | "words" | "vague";
  /** A currency's code, or the name of a unit of measure. */
  unit?: string;
  qualifier?: Qualifier;
  date?: DateParts;
}

/** A figure before its text and qualifier are attached. */
export type Reading = Omit<Figure, "text">;

/** Runs a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The few words before an offset. Looking no further keeps every pattern linear on a long line. */
export function textBefore(text: string, offset: number): string {
  return text.slice(Math.max(0, offset - 48), offset).replace(/\s+/g, " ");
}

/** Without the noise of binary fractions, so that 2.4 × 10⁹ equals 2,400,000,000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}
