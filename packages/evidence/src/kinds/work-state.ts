// What a sentence says of the state of a branch, a pull request or an issue.
import type { Span } from "@audit/core";

export type WorkState = "open" | "merged" | "closed";

const UNMERGED =
  /\b(?:unmerged|not (?:yet |been )*merged|n't (?:yet |been )*merged|(?:awaiting|pending|waiting for|needs|in|under) (?:review|merge)|ready (?:for review|to merge)|in progress|in flight)\b|未合/i;
const OPEN =
  /\b(?:(?:is|are|still|remains?|currently) (?:open|pending|a draft)|blocked (?:on|by)|waiting (?:on|for))\b|[(:—–,|-] ?\**(?:open|draft)\**(?: ?[),.;|]|$)|\bopen (?:PR|pull|issue)/i;
const OF_ANOTHER_TIME = /\b(?:was(?! merged)|were|once|until|when|if|after)\b.{0,30}\b(?:open|merged|lands|closed)\b/i;

/** `span` counts from the start of `text`. Only the words up to the next reference of its kind are read. */
export function stateOf(text: string, { start, end }: Span): WorkState | undefined {
  const lead = text
    .slice(Math.max(0, start - 60), start)
    .split(/;|#\d+[^,]*|\bbut\b/)
    .at(-1);
  const tail = text.slice(end, end + 80).split(/;|,[^,#]*#\d|#\d|\bbut\b/, 1)[0];
  const clause = `${lead}${text.slice(start, end)}${tail}`;
  if (OF_ANOTHER_TIME.test(clause)) return undefined;
  if (UNMERGED.test(clause) || OPEN.test(clause)) return "open";
  if (/\b(?:merged|landed|shipped)\b|已合/i.test(clause)) return "merged";
  return /\bclosed\b/i.test(clause) ? "closed" : undefined;
}
