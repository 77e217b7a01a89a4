import { matchAt, type Qualifier, type Reading } from "./figure.ts";
import { measureOf } from "./units.ts";

const WORDS: Record<Qualifier["kind"], string> = {
  "at-most":
    "up to|at most|(?:no|not) more than|less than|fewer than|as (?:much|many|high) as|a maximum of|under|below|sub-|<=?|≤",
  "at-least":
    "at least|(?:no|not) (?:less|fewer) than|more than|greater than|in excess of|upwards? of|a minimum of|as (?:little|few|low) as|exceed(?:s|ed|ing)?|over|above|(?<![-=])>=?|≥",
  about:
    "about|around|approximately|approx\\.?|roughly|nearly|almost|circa|close to|just (?:under|over)|an estimated|~|≈",
};
const KINDS = Object.keys(WORDS) as Qualifier["kind"][];

const BEFORE = new RegExp(
  `(?<!\\p{L})(?:${KINDS.map((kind) => `(${WORDS[kind].replaceAll(" ", "\\s+")})`).join("|")})\\s*$`,
  "iu",
);
const AFTER =
  /(\s+(?:or\s+(?:less|fewer|lower)|at\s+most)\b)|(\+(?!\s?\d)|-plus\b|\s+or\s+(?:more|higher)\b)|(\s+or\s+so\b|-ish\b)/iy;

/** "Will not cost more than" and "never exceeds" turn a bound around. */
const DENIAL = /\b(?:not|never|cannot|\w+n['’]t)\s+(?:\w+\s+){0,2}$/i;

function qualifierOf(found: RegExpExecArray, offset: number): Qualifier {
  const kind = KINDS.find((_, index) => found[index + 1]) as Qualifier["kind"];
  const text = found[0].trim();
  const start = offset + found[0].indexOf(text);
  return { kind, text, start, end: start + text.length };
}

/** The bound or hedge on a figure. `floor` is where the figure before it ends. */
export function findQualifier(text: string, { start, end, kind, unit }: Reading, floor: number): Qualifier | undefined {
  if (kind === "date" || kind === "time" || kind === "ordinal") return undefined;
  const plus = text.slice(start, end).indexOf("+");
  if (plus >= 0) return { kind: "at-least", text: "+", start: start + plus, end: start + plus + 1 };
  const after = matchAt(AFTER, text, end);
  if (after) return qualifierOf(after, end);

  const from = Math.max(floor, start - 40);
  const before = BEFORE.exec(text.slice(from, start));
  if (!before) return undefined;
  const found = qualifierOf(before, from + before.index);
  // "Over five years" is mostly a period, and "went up to 40" a rise.
  const isPeriod = /^over$/i.test(found.text) && /duration|calendar/.test(measureOf(unit)?.dimension ?? "");
  const isRise =
    /^up/.test(found.text) && /\b(?:went|gone|adds?|added|sums?|moved)\s+$/.test(text.slice(from, found.start));
  if (isPeriod || isRise) return undefined;
  const denial = found.kind !== "about" && DENIAL.exec(text.slice(from, found.start));
  if (!denial) return found;
  const denialAt = from + denial.index;
  return {
    kind: found.kind === "at-most" ? "at-least" : "at-most",
    text: text.slice(denialAt, found.end),
    start: denialAt,
    end: found.end,
  };
}
