import { code, defineRule, groupBy, groupDigits } from "@audit/core";
import type { Draft } from "../draft.ts";
import { recount } from "./corrections.ts";
import { drafts } from "./examples.ts";
import { sideBySide, subjectOf } from "./showing.ts";

const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** A count in the style of the one that it replaces. */
function writeLike(written: string, count: number): string {
  const word = /^\d/.test(written) ? undefined : WORDS[count];
  if (!word) return groupDigits(count);
  return /^[A-Z]/.test(written) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

export const ownCountWrong = defineRule<Draft>({
  id: "own-count-wrong",
  severity: "high",
  confidence: "likely",
  why: "The draft contradicts its own list, table or sum, usually because it was edited after the count was written.",
  offWhen: "Never: it is part of the gate.",
  example: drafts("There are three risks:\n\n- Ice\n- Fog", "There are two risks:\n\n- Ice\n- Fog"),

  *check({ trace }) {
    for (const [mention, counts] of groupBy(trace.ownCounts, (count) => count.mention)) {
      const [{ actual, kind, what, at }] = counts;
      if (counts.some((count) => count.actual === mention.figure.low)) continue;
      const [stated, shown] = [code(subjectOf(mention)), sideBySide(mention)];
      yield {
        at: mention,
        subject: subjectOf(mention),
        message:
          kind === "sum"
            ? `The draft says ${stated}, but the ${what} add up to ${groupDigits(actual)}`
            : `The draft says ${stated}, but the ${what} come to ${actual}`,
        help:
          kind === "sum"
            ? "Correct the total or the part that is wrong."
            : "Correct the count, or add what is missing.",
        ...shown,
        related: [{ at, note: what }],
        ...recount(mention, writeLike(mention.figure.text, actual), `The ${what} may be what is out of date.`),
      };
    }
  },
});
