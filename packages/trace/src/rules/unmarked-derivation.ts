import { code, defineRule, listOf } from "@audit/core";
import type { Draft } from "../draft.ts";
import { spell } from "../reading/statements.ts";
import { CITE, drafts, STUDY } from "./examples.ts";
import { sideBySide, subjectOf } from "./showing.ts";

const INPUTS = "The line operates 14 ferries and 5 tugs.";

export const unmarkedDerivation = defineRule<Draft>({
  id: "unmarked-derivation",
  severity: "medium",
  confidence: "likely",
  why: "A figure that the writer worked out reads as one that a source reported.",
  offWhen: "Never: it is part of the gate.",
  example: drafts(`${INPUTS} It insures 19 vessels. ${CITE}`, `${INPUTS} Together that is 19 vessels. ${CITE}`, {
    "notes/ferry-study.md": `${STUDY}- It also operates 5 tugs.\n`,
  }),

  *check(draft) {
    for (const { mention, others = [] } of draft.figures("unmarked")) {
      yield {
        at: mention,
        subject: subjectOf(mention),
        message: `No source gives ${code(spell(mention))}; it seems computed from ${listOf(others.map((input) => code(spell(input))))}`,
        help: "Say that it is calculated and show the inputs, or cite its source.",
        ...sideBySide(mention, ...others),
      };
    }
  },
});
