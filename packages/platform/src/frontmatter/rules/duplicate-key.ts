import { code, defineRule, groupBy } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { type Definition, skillExample } from "../definition.ts";

export const duplicateKey = defineRule<Definition>({
  id: "duplicate-key",
  severity: "medium",
  confidence: "certain",
  why: "Of two values for one key at most one is read, and some parsers reject the whole frontmatter.",
  offWhen: "Never; merge the two.",
  source: DOCS.skills,
  example: {
    bad: skillExample("allowed-tools: Read\nallowed-tools: Grep"),
    good: skillExample("allowed-tools: Read Grep"),
  },

  *check({ document, frontmatter, fields }) {
    for (const [key, entries] of groupBy(frontmatter.entries, (entry) => entry.key)) {
      const values = new Set(entries.map(({ valueSpan }) => document.slice(valueSpan)));
      if (values.size < 2 || !Object.hasOwn(fields, key) || !frontmatter.fields.has(key)) continue;
      const [first, ...later] = entries;
      yield {
        at: document.at(first.keySpan),
        subject: key,
        message: `${code(key)} is set again further down, so this value is lost`,
        help: "Keep one value for the key.",
        related: later.map(({ keySpan }) => ({ at: document.at(keySpan) })),
      };
    }
  },
});
