import { code, defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { spell } from "../reading/statements.ts";
import { restore } from "./corrections.ts";
import { CITE, drafts } from "./examples.ts";
import { fileOf, sideBySide, subjectOf } from "./showing.ts";

export const rangeNarrowed = defineRule<Draft>({
  id: "range-narrowed",
  severity: "medium",
  confidence: "likely",
  why: "A narrower range, or a point within one, claims a precision that the source does not have.",
  offWhen: "Never: it is part of the gate.",
  example: drafts(
    `Polled commuters save 20 minutes a trip. ${CITE}`,
    `Polled commuters save 10 to 25 minutes a trip. ${CITE}`,
  ),

  *check(draft) {
    for (const trace of draft.figures("narrowed", "midpoint")) {
      const { mention, match, verdict, others: [other] = [] } = trace;
      if (!match) continue;
      const [ours, theirs] = [code(spell(mention)), `${code(spell(match))} in ${fileOf(match)}`];
      const isMidpoint = verdict === "midpoint" && other;
      yield {
        at: mention,
        subject: subjectOf(mention),
        message: isMidpoint
          ? `${ours} is the midpoint of ${theirs} and ${code(spell(other))} in ${fileOf(other)}`
          : `${ours} is narrower than ${theirs}`,
        help: isMidpoint ? "Give both figures, each with its source." : "Give the source's whole range.",
        ...sideBySide(mention, match, other),
        ...(!isMidpoint && restore(trace)),
      };
    }
  },
});
