import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import type { Definition } from "../definition.ts";
import { doubtAboutEnabling, quoting } from "../fixes.ts";

const withCrlf = (description: string) => [
  { ".claude/skills/notes/SKILL.md": `---\r\ndescription: ${description}\r\n---\r\n\r\nList each merge.\r\n` },
];

export const crlfUnquotedColon = defineRule<Definition>({
  id: "crlf-unquoted-colon",
  severity: "medium",
  confidence: "likely",
  why: "The host forgives an unquoted `: ` in a value, but not in a file with CRLF line endings. Agents were dropped for it in 2.1.251.",
  offWhen: "The file is checked out with LF endings wherever it is used.",
  source: DOCS.subAgents,
  example: { bad: withCrlf("Formats notes. Use when: asked."), good: withCrlf('"Formats notes. Use when: asked."') },

  *check(definition) {
    const { kind, document, frontmatter } = definition;
    if (document.newline !== "\r\n") return;
    for (const field of frontmatter.fields.values()) {
      const colon = field.isRecovered ? field.firstLine.indexOf(": ") : -1;
      if (colon < 0) continue;
      const start = field.valueSpan.start + colon;
      yield {
        at: document.at({ start, end: start + 1 }),
        subject: field.key,
        severity: kind === "agent" ? "high" : "medium",
        message: `An unquoted colon in ${code(field.key)}, together with CRLF line endings, can make the host drop the ${kind === "agent" ? "agent" : "frontmatter"}`,
        help: "Put the value in quotes.",
        fix: quoting(definition, field, doubtAboutEnabling(frontmatter.entries)),
      };
    }
  },
});
