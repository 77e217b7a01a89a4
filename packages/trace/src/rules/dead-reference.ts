import { code, defineRule, listOf } from "@audit/core";
import { findDeadReferences } from "../draft/references.ts";
import type { Draft } from "../draft.ts";
import { drafts } from "./examples.ts";

export const deadReference = defineRule<Draft>({
  id: "dead-reference",
  severity: "medium",
  confidence: "likely",
  why: "The reader is sent to a section or table that is not there.",
  offWhen: "Never: it is part of the gate. Name the other work, as in “Section 4 of the Act”.",
  example: drafts("## 1. Hulls\n\nSee Section 3.", "## 1. Hulls\n\nSee Section 2.\n\n## 2. Engines"),

  *check({ source }) {
    for (const { at, written, kind, known } of findDeadReferences(source)) {
      yield {
        at,
        subject: written,
        message: `${code(written)} refers to nothing in this draft`,
        help: `Point it at an existing ${kind}, or remove it.`,
        evidence: [
          { kind: "draft", ref: known.length > 0 ? `has ${kind} ${listOf(known, "and", 8)}` : `has no ${kind}` },
        ],
      };
    }
  },
});
