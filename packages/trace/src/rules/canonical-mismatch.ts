import { code, defineRule } from "@audit/core";
import { agreesWith } from "../basis/canonical.ts";
import type { Draft } from "../draft.ts";
import { peersOf } from "../matching/correction.ts";
import { spell } from "../reading/statements.ts";
import { recount } from "./corrections.ts";
import { CITE, ferryProject } from "./examples.ts";
import { fileOf, sideBySide, subjectOf } from "./showing.ts";

const registering = (value: number) =>
  ferryProject(`The line operates 14 ferries. ${CITE}`, {
    "reference/canonical-figures.json": JSON.stringify({ figures: [{ id: "ferry-count", value, unit: "ferries" }] }),
  });

export const canonicalMismatch = defineRule<Draft>({
  id: "canonical-mismatch",
  severity: "high",
  confidence: "likely",
  why: "The project has settled on one value for this figure, and the draft gives another.",
  offWhen: "Never: it is part of the gate. If the registry is the one that is wrong, correct it.",
  example: { bad: registering(15), good: registering(14) },

  *check(draft) {
    for (const claim of draft.trace.claims) {
      const links = draft.linksOf(claim);
      for (const { trace, canonical, isSure } of links) {
        const { mention, match } = trace;
        const isSettled = links.some(
          (link) =>
            (link.trace === trace || link.canonical === canonical) && agreesWith(link.trace.mention, link.canonical),
        );
        if (isSettled) continue;
        const shown = sideBySide(mention, match);
        const registered = `${canonical.value} ${canonical.unitName}`.trim();
        const isReplaceable =
          isSure &&
          canonical.figure?.kind === "number" &&
          (trace.verdict === "same" || !match) &&
          peersOf(mention).length === 0;
        const warning = match
          ? `${fileOf(match)} agrees with the draft, so the registry may be what is wrong.`
          : "Check that the sentence counts the same thing as the registry.";
        yield {
          at: mention,
          subject: subjectOf(mention),
          confidence: isSure ? "likely" : "speculative",
          message: `The draft says ${code(spell(mention))} where the canonical figure ${code(canonical.id)} is ${code(registered)}`,
          help: "Use the canonical value, or correct the registry.",
          evidence: [...(shown.evidence ?? []), { kind: "registry", ref: canonical.id, note: registered }],
          related: [{ at: canonical.at }, ...(shown.related ?? [])],
          ...(isReplaceable && recount(mention, canonical.value, warning)),
        };
      }
    }
  },
});
