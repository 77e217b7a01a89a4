import { matchAt } from "./figure.ts";

/** A number alone, without its scale or unit. */
export interface Numeral {
  value: number;
  step: number;
  end: number;
  form: "digits" | "words";
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

export const CARDINALS: ReadonlyMap<string, number> = new Map([
  ...SMALL.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + index * 10] as const),
]);

export const ORDINALS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );

export const SCALE_WORDS: ReadonlyMap<string, number> = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1e3],
  ["lakh", 1e5],
  ["million", 1e6],
  ["crore", 1e7],
  ["billion", 1e9],
  ["trillion", 1e12],
]);

/** Each way of grouping digits, with the whole part and the decimals as its two groups. */
const NOTATIONS = [
  /([1-9]\d{0,2}(?:,\d{3}){1,6}|[1-9]\d?(?:,\d\d){1,4},\d{3})(?:\.(\d+))?(?!\d)/y,
  /([1-9]\d{0,2}(?:\.\d{3}){1,6}(?=,\d)|[1-9]\d{0,2}(?:\.\d{3}){2,6})(?:,(\d+))?(?!\d)/y,
  /([1-9]\d{0,2}(?:[ \u00a0\u2009\u202f'’]\d{3}){1,6})(?:[.,](\d+))?(?![\d%]|-\p{L}|,\d)/uy,
  /(?<!\d,)(0(?=,\d)|\d+(?=,\d{1,2}(?!\d|,\d))),(\d+)/y,
  /(\d+|(?=\.\d))(?:\.(\d+))?/y,
];

function wholeStep(value: number): number {
  let step = 1;
  while (value > 0 && step < 1e15 && value % (step * 10) === 0) step *= 10;
  return step;
}

function readDigits(text: string, start: number): Numeral | undefined {
  for (const notation of NOTATIONS) {
    const [written, whole = "", decimals = ""] = matchAt(notation, text, start) ?? [];
    if (!written) continue;
    const value = Number(`${whole.replace(/\D/g, "") || 0}.${decimals || 0}`);
    const step = decimals ? 10 ** -decimals.length : wholeStep(value);
    return Number.isFinite(value) ? { value, step, end: start + written.length, form: "digits" } : undefined;
  }
  return undefined;
}

const FIRST_WORD = /(\p{L}+)/uy;
const NEXT_WORD = /(?:(?<=ty) ?[-‑] ?|-|\s+(and\s+)?)(\p{L}+)/uy;
const SPOKEN_POINT = /\s+(?:point|dot)\s+/iy;
const AND_A_HALF = /[\s-]+and[\s-]+a[\s-]+half\b/iy;

function readWords(text: string, start: number): Numeral | undefined {
  const first = matchAt(FIRST_WORD, text, start)?.[0].toLowerCase() ?? "";
  let group = first === "a" ? 1 : CARDINALS.get(first);
  if (group === undefined) return undefined;
  let total = 0;
  let end = start + first.length;
  // What may still be added: 10 after "twenty", 100 after "hundred", nothing after "five".
  let room = group >= 20 ? 10 : 0;

  for (let next = matchAt(NEXT_WORD, text, end); next; next = matchAt(NEXT_WORD, text, end)) {
    const word = (next[2] as string).toLowerCase();
    const [small, scale] = [CARDINALS.get(word), SCALE_WORDS.get(word)];
    if (small && small < room && (!next[1] || room > 10)) [group, room] = [group + small, small >= 20 ? 10 : 0];
    else if (!scale || next[1] || group === 0) break;
    else if (scale <= 100 && group < 100) [group, room] = [group * scale, scale === 100 ? 100 : 0];
    else if (scale > 100) [total, group, room] = [total + group * scale, 0, 1000];
    else break;
    end += next[0].length;
  }
  if (first === "a" && end === start + 1) return undefined;

  const value = total + group;
  const half = matchAt(AND_A_HALF, text, end);
  if (half) return { value: value + 0.5, step: 0.1, end: end + half[0].length, form: "words" };
  const { digits, end: last } = readDecimals(text, end);
  const step = digits ? 10 ** -digits.length : wholeStep(value);
  return { value: Number(`${value}.${digits || 0}`), step, end: last, form: "words" };
}

/** "Point two five" and "point twenty five" both give 25. */
function readDecimals(text: string, from: number): { digits: string; end: number } {
  let [digits, end] = ["", from];
  for (let gap = matchAt(SPOKEN_POINT, text, end); gap && digits.length < 6; gap = matchAt(/\s+/y, text, end)) {
    const word = matchAt(FIRST_WORD, text, end + gap[0].length)?.[0] ?? "";
    const value = CARDINALS.get(word.toLowerCase());
    if (value === undefined) break;
    digits =
      (/[2-9]0$/.test(digits) && value < 10 && /ty$/.test(text.slice(end - 2, end)) ? digits.slice(0, -1) : digits) +
      value;
    end += gap[0].length + word.length;
  }
  return { digits, end };
}

export function readNumeral(text: string, start: number): Numeral | undefined {
  return /[\d.]/.test(text[start] ?? "") ? readDigits(text, start) : readWords(text, start);
}
