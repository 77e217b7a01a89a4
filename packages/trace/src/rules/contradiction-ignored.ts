import { code, defineRule } from "@audit/core";
import { compareFigures, findFigures } from "@audit/figures";
import type { Draft } from "../draft.ts";
import { findConflicts } from "../matching/conflicts.ts";
import { type Mention, spell } from "../reading/statements.ts";
import type { ClaimTrace } from "../trace.ts";
import { CITE, drafts } from "./examples.ts";
import { fileOf, sideBySide, subjectOf } from "./showing.ts";

const ACKNOWLEDGED =
  /\b(?:disagree\w*|conflict\w*|contradict\w*|disput\w+|contested|differ(?:s|ing)?|estimates vary|other sources?)\b/i;

/** Whether the paragraph says that sources differ, or the section gives the other figure too. */
function givesBothSides({ statement }: ClaimTrace, other: Mention | undefined, draft: Draft): boolean {
  if (ACKNOWLEDGED.test(draft.document.slice(statement.block))) return true;
  const isOther = (one: Mention): boolean =>
    one.statement.section === statement.section && compareFigures(one.figure, (other as Mention).figure) === "same";
  return other !== undefined && draft.source.mentions.some(isOther);
}

export const contradictionIgnored = defineRule<Draft>({
  id: "contradiction-ignored",
  severity: "medium",
  confidence: "likely",
  why: "One side of a disagreement reads as settled.",
  offWhen: "Never: it is part of the gate. Record the decision under Contradictions in cross-reference.md.",
  example: drafts(
    `The line operates 14 ferries. ${CITE}`,
    `The line operates 14 ferries, though sources disagree. ${CITE}`,
    {
      "notes/port-census.md": "# Port census\n\nThe line operates 17 ferries.\n",
    },
  ),

  *check(draft) {
    const { library, contradictions } = draft.basis;
    const recorded = contradictions.map((at) => {
      const text = at.source.slice(at);
      return {
        at,
        sources: library.namedIn(text),
        figures: findFigures(text),
        isOpen: /\bunresolved\b/i.test(text) || !/\bresolved\b/i.test(text),
      };
    });

    for (const { mention, match, claim } of draft.figures("same")) {
      if (!match || mention.figure.kind === "date") continue;
      const own = library.sourceOf(match);
      const entry = recorded.find(
        ({ sources, figures }) =>
          sources.includes(own) && figures.some((figure) => compareFigures(mention.figure, figure) === "same"),
      );
      if (entry && !entry.isOpen) continue;
      const conflicts = findConflicts(
        mention,
        library,
        (source) => source.role === "note" && source !== own && draft.isEvidence(source),
      );
      const conflict = conflicts.find(({ isClear }) => isClear) ?? conflicts[0];
      if ((!entry && !conflict) || givesBothSides(claim, conflict?.other, draft)) continue;

      const shown = sideBySide(mention, match, conflict?.other);
      const rival = conflict
        ? `${fileOf(conflict.other)} says ${code(spell(conflict.other))}`
        : "cross-reference.md lists it as disputed";
      yield {
        at: mention,
        subject: subjectOf(mention),
        confidence: entry || conflict?.isClear ? "likely" : "speculative",
        message: `The draft gives only ${code(spell(mention))}, but ${rival}`,
        help: "Present both figures, or say why one is preferred.",
        ...shown,
        related: [...(shown.related ?? []), ...(entry ? [{ at: entry.at, note: "unresolved" }] : [])],
      };
    }
  },
});
