import { code, defineRule } from "@audit/core";
import { pluginExample } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";

export const unconventionalName = defineRule<Owner>({
  id: "unconventional-name",
  aliases: ["RC-NAMING-01", "SA-RC-NAMING-01"],
  severity: "low",
  confidence: "certain",
  profile: "strict",
  why: "People and models guess at names, and they guess kebab-case.",
  offWhen: "Users already know the name as it is.",
  example: {
    bad: pluginExample({ "commands/Ship_It.md": "Ship.\n" }),
    good: pluginExample({ "commands/ship-it.md": "Ship.\n" }),
  },

  *check({ definitions }) {
    for (const definition of definitions) {
      const { document, frontmatter, kind } = definition;
      const name = nameOf(definition);
      if (/^[a-z\d]+(?:[-:][a-z\d]+)*$/.test(name)) continue;
      yield {
        at: document.at(frontmatter.fields.get("name")?.valueSpan ?? document.line(1)),
        subject: name,
        message: `The ${kind} name ${code(name)} is not kebab-case`,
        help: "Use lowercase letters, digits and single hyphens.",
      };
    }
  },
});
