import { code, defineRule, nearMiss, paths } from "@audit/core";
import type { Draft } from "../draft.ts";
import { CITE, drafts } from "./examples.ts";

const WORKING_FILES = /^(?:STATE|gaps|cross-reference|commonplace|research-plan)(?:\.md)?$/i;

export const deadCitation = defineRule<Draft>({
  id: "dead-citation",
  severity: "high",
  confidence: "certain",
  why: "The claim looks sourced, but there is no evidence at the other end.",
  offWhen: "Never: it is part of the gate.",
  example: drafts("Crews like the hulls. [Source: crew-poll.md]", `Crews like the hulls. ${CITE}`),

  *check({ trace, basis, source }) {
    const names = basis.library.sources.map(({ name }) => name);
    for (const { pointers } of trace.citations) {
      const isEvidence = ({ target }: (typeof pointers)[number]): boolean =>
        target?.role === "note" || (target?.role === "output" && target.name !== source.name);
      for (const pointer of pointers.filter((one) => !isEvidence(one) && !one.unread)) {
        const { written, target } = pointer;
        const name = paths.basename(written);
        const exists = target || WORKING_FILES.test(name);
        const similar = nearMiss(name, names);
        yield {
          at: pointer,
          subject: written,
          message: exists
            ? `${code(written)} is cited, but only notes and earlier outputs are evidence`
            : `The citation ${code(written)} leads to no source`,
          help: !exists && similar ? `Did you mean ${similar}?` : "Cite the note that supports the claim, or add it.",
        };
      }
    }
  },
});
