import { code, defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { spell } from "../reading/statements.ts";
import { restore } from "./corrections.ts";
import { CITE, drafts } from "./examples.ts";
import { fileOf, sideBySide, subjectOf } from "./showing.ts";

const SAMPLE = /\b(?:polled|surveyed|sampled|responding|interviewed|participating)\b/i;
const ANY_SAMPLE = /\b(?:poll|survey|sampl|respond|interview|participa|stud(?:y|ied)|asked)/i;
const BASE = /^\s+of\s+(?:the\s+)?((?:[\p{L}-]+\s+){0,3}[\p{L}-]+)/u;

export const qualifierDropped = defineRule<Draft>({
  id: "qualifier-dropped",
  severity: "medium",
  confidence: "likely",
  why: "Without its bound, hedge or base, a best case or a sample reads as a plain fact.",
  offWhen: "Never: it is part of the gate.",
  example: drafts(`Fuel use dropped by 8%. ${CITE}`, `Fuel use dropped by as much as 8%. ${CITE}`),

  *check(draft) {
    for (const trace of draft.figures("qualifier-dropped", "same")) {
      const { mention, match, verdict } = trace;
      if (!match) continue;
      const finding = { at: mention, subject: subjectOf(mention) };
      if (verdict === "qualifier-dropped") {
        const message = `The draft says ${code(spell(mention))} where ${fileOf(match)} says ${code(spell(match))}`;
        yield {
          ...finding,
          message,
          help: "Keep the source's qualifier.",
          ...sideBySide(mention, match),
          ...restore(trace),
        };
        continue;
      }

      const [ours, theirs] = [mention, match].map(
        ({ statement, figure }) => BASE.exec(statement.text.slice(figure.end, figure.end + 120))?.[1],
      );
      if (!ours || !theirs || (mention.figure.kind !== "percent" && mention.figure.kind !== "ratio")) continue;
      const isSample = SAMPLE.test(theirs) && !ANY_SAMPLE.test(mention.statement.text);
      const [head = ""] = ours.split(/\s+/);
      if (!isSample && theirs.split(/\s+/).indexOf(head) < 1) continue;
      yield {
        ...finding,
        confidence: isSample ? "likely" : "speculative",
        message: `${code(spell(mention))} has a wider base than in ${fileOf(match)}, where it is of ${code(theirs)}`,
        help: "Say whom or what the share is of, as the source does.",
        ...sideBySide(mention, match),
      };
    }
  },
});
