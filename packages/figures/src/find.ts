import { readAmounts } from "./amounts.ts";
import { asYear, MONTH, readDate } from "./dates.ts";
import type { Figure, Reading } from "./figure.ts";
import { endOfIdentifier } from "./identifiers.ts";
import { CARDINALS, SCALE_WORDS } from "./numerals.ts";
import { PHRASE_STARTS, readPhrase } from "./phrases.ts";
import { findQualifier } from "./qualifiers.ts";
import { CURRENCY_BEFORE } from "./units.ts";

const STARTS = [
  "(?<skip>(?:https?://|www\\.)\\S+)",
  `(?<![^\\s(])[-−](?=[$€£]?\\d)(?<![\\d%]\\s[-−])`,
  CURRENCY_BEFORE,
  // A name with a number hyphenated on, such as GPT-4, is one word.
  "(?<![\\p{L}]-|[\\d.])\\d|(?<=\\b(?:mid|sub|top|pre|post|under|over|to|early|late)-)\\d",
  "(?<![\\d.)])\\.(?=\\d)",
  `(?:${[...CARDINALS.keys(), ...PHRASE_STARTS, MONTH].join("|")})(?:\\b|(?=fold))`,
  `a(?=[\\s-]+(?:${[...SCALE_WORDS.keys()].join("|")}|third|quarter|fifth|tenth)\\b)`,
  "Q[1-4]\\b|FY(?=\\s?\\d)",
].join("|");

let starts: RegExp | undefined;

function readingsAt(text: string, start: number): Reading[] {
  const whole = readDate(text, start) ?? (/\d/.test(text.charAt(start)) ? undefined : readPhrase(text, start));
  if (whole) return [whole];
  const fold = /^([a-z]+)fold\b/i.exec(text.slice(start, start + 16));
  const times = CARDINALS.get(fold?.[1]?.toLowerCase() ?? "");
  if (!fold || !times) return readAmounts(text, start).map((reading) => asYear(text, reading));
  return [{ start, end: start + fold[0].length, kind: "multiple", low: times, high: times, step: 1, form: "words" }];
}

/** Every quantity in a plain text, in order and without overlaps. Identifiers such as `Phase 3` are left out. */
export function findFigures(text: string): Figure[] {
  starts ??= new RegExp(`(?<![\\p{L}\\d_])(?:${STARTS})`, "giu");
  starts.lastIndex = 0;
  const figures: Figure[] = [];
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    if (found.groups?.skip) continue;
    for (const reading of readingsAt(text, found.index)) {
      const skipTo = endOfIdentifier(text, reading);
      starts.lastIndex = Math.max(starts.lastIndex, skipTo ?? reading.end);
      if (skipTo !== undefined) break;
      const qualifier = findQualifier(text, reading, figures.at(-1)?.end ?? 0);
      figures.push(
        Object.assign(reading, { text: text.slice(reading.start, reading.end) }, qualifier && { qualifier }),
      );
    }
  }
  return figures;
}
