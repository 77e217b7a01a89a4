import { code, defineRule, listOf, type Observation, replace } from "@audit/core";
import type { ClaimTrace, Mention } from "@audit/trace";
import type { Draft } from "../draft.ts";
import { CITE, drafts } from "./examples.ts";
import { fileOf, sideBySide, spell, subjectOf } from "./showing.ts";

function absentFrom({ cited }: ClaimTrace): string {
  return cited.length > 0
    ? `Nothing in ${listOf(
        cited.map(({ name }) => name),
        "or",
        3,
      )}`
    : "No source";
}

/** Re-aims a citation that names one file, when that file supports nothing in the sentence. */
function recite(
  { citations, figures }: ClaimTrace,
  match: Mention,
  isProven: boolean | undefined,
): Pick<Observation, "fix"> {
  const [pointer, another] = citations.flatMap(({ pointers }) => pointers);
  const isShared = figures.some((other) => other.match && other.match.source !== match.source);
  if (!pointer || another || isShared || !/^(?:.*\/notes\/|notes\/)?[^/]+\.md$/.test(pointer.written)) return {};
  const text = pointer.written.replace(/[^/]+$/, fileOf(match));
  return {
    fix: { safety: isProven ? "safe" : "unsafe", title: `Cite ${fileOf(match)}`, edits: [replace(pointer, text)] },
  };
}

export const unsupportedClaim = defineRule<Draft>({
  id: "unsupported-claim",
  severity: "high",
  confidence: "likely",
  why: "A figure with no source cannot be told from an invented one.",
  offWhen: "Never: it is part of the gate. Add the note that supports the claim.",
  example: drafts("Crew turnover reached 31%.", `The line operates 14 ferries. ${CITE}`),

  *check(draft) {
    for (const { mention, match, claim, isProven } of draft.figures("untraced", "miscited")) {
      yield {
        at: mention,
        subject: subjectOf(mention),
        message: `${absentFrom(claim)} gives ${code(spell(mention))} for this${match ? `, but ${fileOf(match)} does` : ""}`,
        help: match ? `Cite ${fileOf(match)} for it.` : "Add the note that it comes from, or remove the figure.",
        ...sideBySide(mention, match ?? draft.nearestPassage(claim)),
        ...(match && recite(claim, match, isProven)),
      };
    }
    for (const claim of draft.trace.claims) {
      for (const { at, words } of claim.quotations.filter(({ verdict }) => verdict === "absent")) {
        yield {
          at,
          subject: words,
          message: `${absentFrom(claim)} has the quotation ${code(words)}`,
          help: "Add the note that it comes from, or remove the quotation.",
          ...sideBySide(claim.statement, draft.nearestPassage(claim)),
        };
      }
    }
  },
});
