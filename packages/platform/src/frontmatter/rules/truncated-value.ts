import { code, defineRule, truncate } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { type Definition, skillExample } from "../definition.ts";
import { doubtAboutEnabling, quoting } from "../fixes.ts";

const PROSE_FIELDS = ["description", "when_to_use", "argument-hint", "initialPrompt"];

export const truncatedValue = defineRule<Definition>({
  id: "truncated-value",
  severity: "high",
  confidence: "certain",
  why: "In an unquoted YAML value, a space and `#` start a comment. The model chooses by a description that stops there.",
  offWhen: "The text after the `#` is meant as a comment.",
  source: DOCS.skills,
  example: {
    bad: skillExample("description: Sends news to #launches when a tag is pushed"),
    good: skillExample('description: "Sends news to #launches when a tag is pushed"'),
  },

  *check(definition) {
    const { document, frontmatter } = definition;
    for (const key of PROSE_FIELDS) {
      const field = frontmatter.fields.get(key);
      if (!field || field.isRecovered || /^["'[{|>&*!]/.test(document.slice(field.valueSpan))) continue;
      const raw = document.slice(field.valueSpan);
      const hash = raw.search(/(?<=^|\s)#/);
      if (hash < 0) continue;

      // A comment is written `# so`, after a finished value. `#ops` and `the # sign` are part of the sentence.
      const isSpaced = /^#+(?:\s|$)/.test(raw.slice(hash));
      if (
        isSpaced &&
        (!/\b(?:a|an|the|with|by|of|or|and|issue|PR) $/i.test(raw.slice(0, hash)) || /\s\s$/.test(raw.slice(0, hash)))
      )
        continue;
      const kept = frontmatter.text(key) ?? "";
      const lost = /.*/.exec(raw.slice(hash))?.[0] ?? "";
      yield {
        at: document.at({ start: field.valueSpan.start + hash, end: field.valueSpan.start + hash + lost.length }),
        subject: key,
        severity: key === "argument-hint" ? "medium" : "high",
        confidence: isSpaced ? "likely" : "certain",
        message: `YAML cuts ${code(key)} at \`#\`: ${kept ? `it ends after ${code(kept.length > 50 ? `…${kept.slice(-49)}` : kept)}` : "nothing is left"}`,
        help: "Put the value in quotes.",
        evidence: [{ kind: "lost", ref: truncate(lost, 160) }],
        fix: quoting(definition, field, doubtAboutEnabling([field])),
      };
    }
  },
});
