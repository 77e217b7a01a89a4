import type { Span } from "@audit/core";

const STOP = /[.!?]["”’')]{0,2}(?=\s)/g;
const OPENING = /\s+["“‘'(~$€£]{0,2}\s*[\p{Lu}\d]/uy;
const ABBREVIATION =
  /(?:^|[^\p{L}\d'’])(?:\p{L}|vs|al|approx|no|nos|fig|dr|mrs?|ms|prof|st|inc|ltd|co|corp|jr|sr|cf|pp|vol|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|\p{L}\.\p{L})$/iu;
const LIST_NUMBER = /^\s*\d{1,2}$/;
/** A line that opens with a label is a field of its own, not the rest of a wrapped sentence. */
const FIELD_LINE = /[\r\n](?=[ \t]*(?:\*\*[^*\r\n]{1,60}(?::\*\*|\*\*:)|[A-Z][\w ]{0,24}: |\d{1,2}\. ))/g;

/** The sentences of a text whose markup is blanked. `raw` is the same text as it was written. */
export function splitSentences(text: string, raw: string): Span[] {
  const cuts = Array.from(raw.matchAll(FIELD_LINE), ({ index }) => index);
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    const before = text.slice(Math.max(0, index - 12), index);
    OPENING.lastIndex = index + stop.length;
    const isAbbreviated = stop === "." && (ABBREVIATION.test(before) || (index < 12 && LIST_NUMBER.test(before)));
    if (!isAbbreviated && OPENING.test(text)) cuts.push(index + stop.length);
  }

  let from = 0;
  return [...cuts.sort((a, b) => a - b), text.length].flatMap((cut) => {
    const piece = text.slice(from, cut);
    const span = { start: cut - piece.trimStart().length, end: from + piece.trimEnd().length };
    from = cut;
    return /[\p{L}\d]/u.test(piece) ? span : [];
  });
}
