import { type DateParts, matchAt, type Reading, textBefore } from "./figure.ts";
import { ORDINALS } from "./numerals.ts";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
export const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)";

const NAMED = `(?<month>${MONTH})\\b`;
const DAY = "(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b(?![.,:]\\d|\\s?%)";
const YEAR = "(?<year>[12]\\d{3})\\b";
const OF_YEAR = `(?:[\\s,]+(?:of\\s+)?(?:fiscal\\s+(?:year\\s+)?|FY\\s?)?${YEAR})?`;

const FORMS = [
  "(?<year>\\d{4})(?<mark>[-/])(?<month>[01]?\\d)\\k<mark>(?<day>[0-3]?\\d)(?:T[\\d:.]{4,12}Z?)?\\b",
  `(?<either>[0-3]?\\d)(?<mark>[/.-])(?<or>[0-3]?\\d)\\k<mark>${YEAR}`,
  `${NAMED}\\.?\\s+${DAY}(?:\\s*,?\\s*${YEAR})?`,
  `${DAY}[\\s-]+(?:of\\s+)?${NAMED}(?:\\.?,?[\\s-]+${YEAR})?`,
  `${NAMED}\\.?,?\\s+(?:of\\s+)?${YEAR}`,
  `Q(?<quarter>[1-4])\\b${OF_YEAR}`,
  `(?<quarter>first|second|third|fourth|1st|2nd|3rd|4th)[\\s-]+quarter\\b${OF_YEAR}`,
  `FY\\s?${YEAR}`,
].map((form) => new RegExp(form, "iy"));

/** Most numbers are ruled out by this one test, instead of by every form in turn. */
const COULD_BE_DATE = new RegExp(
  `\\p{L}|\\d{4}|\\d\\d?(?:[/.:-]\\d|st|nd|rd|th|\\s?[ap]\\.?m|[\\s-]+(?:of\\s+)?${MONTH})`,
  "iuy",
);
const DECADE = /([12]\d)(\d0)['’]?s(?:[-–]([12]\d)?(\d0)['’]?s)?\b/y;
const SHORT_YEAR_RANGE = /((?:1[5-9]|20)\d\d)[-–/](\d\d)\b(?![-/]\d)/y;
const CLOCK = /([01]?\d|2[0-3])(?:(?:[:.]([0-5]\d))?\s?([ap])(?:\.m\.|\.?m\b)|:([0-5]\d)\b(?::[0-5]\d)?)/iy;

function numberOf(written: string, names: readonly string[]): number {
  return Number.parseInt(written, 10) || names.findIndex((name) => written.toLowerCase().startsWith(name)) + 1;
}

function partsOf({ year, quarter, month, day, either, or }: Record<string, string | undefined>): DateParts {
  const [first, second] = [Number(either), Number(or)];
  return {
    ...(year && { year: Number(year) }),
    ...(quarter && { quarter: numberOf(quarter, ORDINALS) }),
    ...(month && { month: numberOf(month, MONTHS) }),
    ...(day && { day: Number(day) }),
    ...(either && (first > 12 ? { day: first, month: second } : { month: first, day: second })),
    ...(first <= 12 && second <= 12 && { isOrderUnknown: true }),
  };
}

function dateAt(start: number, written: string, low: number, high = low, date?: DateParts): Reading {
  return { start, end: start + written.length, kind: "date", low, high, step: 1, form: "digits", date: date ?? {} };
}

/** A date of more than a bare year, or a time of day. */
export function readDate(text: string, start: number): Reading | undefined {
  if (!matchAt(COULD_BE_DATE, text, start)) return undefined;
  for (const form of FORMS) {
    const found = matchAt(form, text, start);
    // In lower case these two are verbs.
    if (!found?.groups || /^(?:may|march)$/.test(found.groups.month ?? "")) continue;
    const date = partsOf(found.groups);
    if ((date.month ?? 1) <= 12 && (date.day ?? 1) <= 31)
      return dateAt(start, found[0], date.year ?? 0, undefined, date);
  }
  const [decades, century = "", first = "", lastCentury = century, last = first] = matchAt(DECADE, text, start) ?? [];
  if (decades) return dateAt(start, decades, Number(century + first), Number(lastCentury + last) + 9);

  const [years, from = "", to = ""] = matchAt(SHORT_YEAR_RANGE, text, start) ?? [];
  if (years && to > from.slice(2)) return dateAt(start, years, Number(from), Number(from.slice(0, 2) + to));
  if (years && Number(to) <= 12) return dateAt(start, years, +from, +from, { year: +from, month: +to });

  const [time, hour, minute, half, minuteOf24] = matchAt(CLOCK, text, start) ?? [];
  if (!time) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const value = hours * 60 + Number(minute ?? minuteOf24 ?? 0);
  return { start, end: start + time.length, kind: "time", low: value, high: value, step: 1, form: "digits" };
}

const YEARS = /^(?:1[5-9]|20)\d\d(?:\D{1,9}(?:1[5-9]|20)\d\d)?$/;

/** Four plain digits from 1500 to 2099 are a year, unless something hedges them as a count. */
export function asYear(text: string, reading: Reading): Reading {
  const { start, end, low, high } = reading;
  if (reading.kind !== "number" || !YEARS.test(text.slice(start, end))) return reading;
  if (/(?:than|about|up to|least|nearly) $/i.test(textBefore(text, start))) return reading;
  return { ...reading, kind: "date", step: 1, date: low === high ? { year: low } : {} };
}
