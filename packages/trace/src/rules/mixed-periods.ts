import { code, defineRule, listOf } from "@audit/core";
import type { Draft } from "../draft.ts";
import { dataYearOf } from "../matching/data-year.ts";
import { spell } from "../reading/statements.ts";
import { CITE, drafts, STUDY } from "./examples.ts";
import { sideBySide, subjectOf } from "./showing.ts";

const sharing = (year: number) =>
  drafts(`Ticket revenue was €3.2 million, and tourists paid 50% of it, which implies €1.6 million. ${CITE}`, "", {
    "notes/ferry-study.md": `${STUDY}- Tourists paid 50% of ticket revenue in ${year}.\n`,
  }).bad;

export const mixedPeriods = defineRule<Draft>({
  id: "mixed-periods",
  severity: "medium",
  confidence: "speculative",
  why: "A total from one year times a rate from another describes neither.",
  offWhen: "The computation is a comparison between the years.",
  example: { bad: sharing(2025), good: sharing(2019) },

  *check(draft) {
    const traced = new Map(Array.from(draft.figures("same"), (trace) => [trace.mention, trace]));
    for (const { mention, others = [] } of draft.figures("derived", "unmarked")) {
      const inputs = others.flatMap((input) => traced.get(input) ?? []);
      const years = [...new Set(inputs.flatMap((input) => dataYearOf(input) ?? []))];
      // Two like figures from two years give a change, which is sound.
      if (years.length < 2 || new Set(others.map(({ figure }) => figure.kind)).size < 2) continue;
      yield {
        at: mention,
        subject: subjectOf(mention),
        message: `${code(spell(mention))} is computed from figures for ${listOf(years.map(String))}`,
        help: "Use inputs from one period, or say that they differ.",
        ...sideBySide(mention, ...inputs.map(({ match }) => match)),
      };
    }
  },
});
