// Quantities that hold no numeral: fractions, multiples, ordinals and vague amounts.
import { type FigureKind, matchAt, type Reading, textBefore, tidy } from "./figure.ts";
import { CARDINALS, ORDINALS } from "./numerals.ts";

const FRACTION =
  /(?:(a|one|two|three|four|five|seven|nine)[\s-]+(third|quarter|fifth|sixth|eighth|tenth)s?|(?:one[\s-]+)?half)\b(\s+of\b)?/iy;
const HALF_OF_SCALE = /half\s+a\s+(million|billion|dozen)\b/iy;
const HALVES: Record<string, number> = { dozen: 6, million: 5e5, billion: 5e8 };
const VAGUE = /(?:(tens|hundreds)\s+of\s+)?(dozens|hundreds|thousands|millions|billions)\b/iy;
const MAGNITUDES: Record<string, number> = { tens: 10, hundreds: 100, thousands: 1e3, millions: 1e6, billions: 1e9 };
const MULTIPLES: Record<string, number> = { twice: 2, double: 2, doubled: 2, triple: 3, tripled: 3, quadrupled: 4 };
const COMPARED_WITH = /\s+(?:the|that|those|its|their|our|what|last)\b/y;
const WORD = /(\p{L}+)/uy;

export const PHRASE_STARTS = ["half", "dozens", ...Object.keys(MAGNITUDES), ...Object.keys(MULTIPLES), ...ORDINALS];

export function readPhrase(text: string, start: number): Reading | undefined {
  const reading = (written: string, kind: FigureKind, value: number, step = 1): Reading => {
    return { start, end: start + written.length, kind, low: tidy(value), high: tidy(value), step, form: "words" };
  };

  const [halved, scale = ""] = matchAt(HALF_OF_SCALE, text, start) ?? [];
  const half = HALVES[scale.toLowerCase()];
  if (halved && half) return reading(halved, "number", half, half / 5);

  const [fraction, count = "", part = "", of = ""] = matchAt(FRACTION, text, start) ?? [];
  // "A third shop", "three quarters in a row" and "the second half of" are no shares.
  const isShare =
    of || (count && /^\w+-/.test(fraction ?? "")) || /\b(?:by|than|nearly) $/.test(textBefore(text, start));
  if (fraction && isShare && !/\b(?:first|second|latter|last|back) $/i.test(textBefore(text, start))) {
    const parts = part ? ORDINALS.indexOf(part.toLowerCase().replace("quarter", "fourth")) + 1 : 2;
    const written = fraction.slice(0, fraction.length - of.length);
    return reading(written, "ratio", (CARDINALS.get(count.toLowerCase()) ?? 1) / parts, 0.1);
  }

  const [vague, times = "", amount = ""] = matchAt(VAGUE, text, start) ?? [];
  if (vague) {
    const size = (MAGNITUDES[times.toLowerCase()] ?? 1) * (MAGNITUDES[amount.toLowerCase()] ?? 12);
    return { ...reading(vague, "number", size * 2, size), high: size * 10, form: "vague" };
  }

  const word = matchAt(WORD, text, start)?.[0].toLowerCase() ?? "";
  // "Double the rate" is a multiple; "a double room" and "double digits" are not.
  const isAdjective = /^(?:double|triple)$/.test(word) && !matchAt(COMPARED_WITH, text, start + word.length);
  if (Object.hasOwn(MULTIPLES, word) && !isAdjective) return reading(word, "multiple", MULTIPLES[word] as number);
  return ORDINALS.includes(word) ? reading(word, "ordinal", ORDINALS.indexOf(word) + 1) : undefined;
}
