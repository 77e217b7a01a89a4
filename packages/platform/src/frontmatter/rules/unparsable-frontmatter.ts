import { code, defineRule, listOf } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { type Definition, skillExample } from "../definition.ts";

export const unparsableFrontmatter = defineRule<Definition>({
  id: "unparsable-frontmatter",
  severity: "high",
  confidence: "certain",
  why: "The host drops every field at once: a skill loses its description and grants, and a project's agent does not load.",
  offWhen: "The file is a template that is filled in before use.",
  source: DOCS.skills,
  example: {
    bad: skillExample("allowed-tools:\n  - Read\n - Grep"),
    good: skillExample("allowed-tools:\n  - Read\n  - Grep"),
  },

  *check({ document, frontmatter: { fault, entries }, fields }) {
    if (!fault) return;
    const lost = [...new Set(entries.map(({ key }) => key))].filter((key) => Object.hasOwn(fields, key));
    const culprit = entries.findLast(({ keySpan }) => keySpan.start <= fault.at.start);
    yield {
      at: document.at(fault.at),
      subject: "frontmatter",
      message: `The frontmatter is not valid YAML${lost.length > 0 ? `, so the host ignores ${listOf(lost.map(code), "and", 6)}` : ""}`,
      help:
        culprit?.isMultiline && /^[^|>[{]/.test(culprit.firstLine)
          ? `Write ${code(culprit.key)} as a block: a \`|\` after the colon, and its text indented below.`
          : "Correct the YAML at this point.",
      evidence: [{ kind: "yaml", ref: fault.reason }],
    };
  },
});
