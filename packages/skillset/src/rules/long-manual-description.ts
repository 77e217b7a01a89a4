import { defineRule, groupDigits } from "@audit/core";
import { DOCS, SKILL_LIMITS, type Skill, skillExample } from "@audit/platform";

export const longManualDescription = defineRule<Skill>({
  id: "long-manual-description",
  aliases: ["F6"],
  severity: "low",
  confidence: "certain",
  profile: "strict",
  why: "The model never sees this description. It only labels a menu entry, where most of it is cut off.",
  offWhen: "Another tool shows the description in full.",
  source: DOCS.skills,
  example: {
    bad: skillExample(`description: ${"Drafts the changelogs. ".repeat(50)}\ndisable-model-invocation: true`),
    good: skillExample("disable-model-invocation: true"),
  },

  *check({ document, frontmatter }) {
    const field = frontmatter.fields.get("description");
    const { length } = frontmatter.text("description") ?? "";
    if (!field || !frontmatter.boolean("disable-model-invocation") || length <= SKILL_LIMITS.portableDescription)
      return;
    yield {
      at: document.at(field.keySpan),
      subject: "description",
      message: `\`description\` has ${groupDigits(length)} characters, over ${groupDigits(SKILL_LIMITS.portableDescription)}, in a skill that the model cannot invoke`,
      help: "Cut it to a line, and move the rest into the body.",
    };
  },
});
