import { code, defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { agreesWith } from "../project/canonical.ts";
import { CITE, drafts } from "./examples.ts";
import { fileOf, restore, sideBySide, spell, subjectOf } from "./showing.ts";

export const numberDrift = defineRule<Draft>({
  id: "number-drift",
  severity: "high",
  confidence: "likely",
  why: "The draft gives a figure that its source does not, and whoever reads the output will repeat it.",
  offWhen: "Never: it is part of the gate. If the note is the one that is wrong, correct the note.",
  example: drafts(`The line operates 16 ferries. ${CITE}`, `The line operates fourteen ferries. ${CITE}`),

  *check(draft) {
    for (const { mention, match, verdict, others = [], isProven, claim } of draft.figures("different", "rounded")) {
      if (!match || draft.isFairlyRounded({ mention, match, verdict })) continue;
      // With the registry on the draft's side, or the year in doubt too, there is more than one possible repair.
      const isDisputed =
        draft
          .linksOf(claim)
          .some(({ trace, canonical }) => trace.mention === mention && !agreesWith(match, canonical)) ||
        claim.figures.some((other) => other.mention.figure.date && other.verdict !== "same");
      const [ours, theirs] = [code(spell(mention)), code(spell(match))];
      const elsewhere = others.length > 0 ? `; its ${ours} is about something else` : "";
      yield {
        at: mention,
        subject: subjectOf(mention),
        message:
          verdict === "rounded"
            ? `${ours} is rounded from ${theirs} in ${fileOf(match)}`
            : `The draft says ${ours} where ${fileOf(match)} says ${theirs}${elsewhere}`,
        help: "Use the source's figure, or cite the source that gives this one.",
        ...sideBySide(mention, match, ...others),
        ...restore(mention, match, isProven && !isDisputed),
      };
    }
  },
});
