import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { type Definition, skillExample } from "../definition.ts";
import { doubtAboutEnabling, quoting } from "../fixes.ts";

export const nonPortableYaml = defineRule<Definition>({
  id: "non-portable-yaml",
  severity: "medium",
  confidence: "certain",
  profile: "portable",
  why: "Claude Code repairs such values. Installers and other hosts parse strictly, and leave the skill out.",
  offWhen: "The file is used only with a current Claude Code.",
  source: DOCS.agentSkills,
  example: {
    bad: skillExample("description: Files bills. Use when: told"),
    good: skillExample('description: "Files bills. Use when: told"'),
  },

  *check(definition) {
    const { document, frontmatter, fields } = definition;
    const { strictFault, fault } = frontmatter;
    const all = [...frontmatter.fields.values()];
    const recovered = all.filter(({ isRecovered, firstLine }) => isRecovered && !/^[^:]*\s#/.test(firstLine));
    for (const field of all) {
      const isList = fields[field.key]?.type === "text" && Array.isArray(field.value);
      if (!recovered.includes(field) && !isList) continue;
      const colon = isList ? -1 : field.firstLine.indexOf(": ");
      const start = field.valueSpan.start + colon;
      yield {
        at: document.at(colon < 0 ? field.valueSpan : { start, end: start + 1 }),
        subject: field.key,
        message: isList
          ? `YAML reads ${code(field.key)} as a list; Claude Code accepts that since 2.1.47, but Copilot CLI drops the skill`
          : `${code(field.key)} is not valid YAML; Claude Code repairs it, but strict parsers and installers reject the file`,
        help: "Put the value in quotes.",
        fix: quoting(definition, field, doubtAboutEnabling(frontmatter.entries)),
      };
    }
    if (strictFault && !fault && recovered.length === 0) {
      const message = `Strict YAML parsers reject the frontmatter: ${strictFault.reason}`;
      yield {
        at: document.at(strictFault.at),
        subject: "frontmatter",
        message,
        help: "Indent the lines that continue a value.",
      };
    }
  },
});
