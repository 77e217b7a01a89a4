import { code, defineRule, paths, truncate } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { misplacedFrontmatter } from "../../frontmatter/rules/misplaced-frontmatter.ts";
import { descriptionOf, type Skill } from "../skill.ts";

/** An application's own prompt, or a blank to start from. */
const NOT_FOR_A_HOST = /\/(?:(?:agents|personas|prompts|roles)\/[^/]+|example-skill|(?:skill-)?template)\/SKILL\.md$/;
/** No host looks this far down. */
const TOO_DEEP = /\/skills\/(?:(?!skills\/)[^/]+\/){2,}SKILL\.md$/;
/** A command that became a skill is still called by name. */
const TYPED = /\$ARGUMENTS\b|^#{2,3} Arguments\b/m;

export const missingDescription = defineRule<Skill>({
  id: "missing-description",
  aliases: ["F1"],
  severity: "medium",
  confidence: "certain",
  why: "The model picks skills by their descriptions. Without one it has only the first line of the body to go by.",
  offWhen: "The skill is only ever called by name.",
  source: DOCS.skills,
  example: { bad: [{ ".claude/skills/notes/SKILL.md": "---\nname: notes\n---\n\n# Notes\n" }], good: skillExample("") },

  *check(skill) {
    const { kind, document, frontmatter } = skill;
    const field = frontmatter.fields.get("description");
    // Each of these is another rule's finding.
    const isExplained =
      frontmatter.fault !== undefined ||
      (field
        ? field.valueSpan.end > field.valueSpan.start && field.value !== ""
        : frontmatter.entries.some(({ key }) => /^des\w*$/i.test(key))) ||
      [...misplacedFrontmatter.check(skill)].length > 0;
    if (kind === "command" || isExplained) return;

    const standIn = descriptionOf(skill);
    // Bare text outside a plugin's skills folder is for people to hand to an agent, or to paste into a chat.
    const { pluginRoot, path } = skill;
    const isAside = pluginRoot
      ? /^(?!(?:.*\/)?skills\/).+\//.test(paths.display(pluginRoot, path))
      : TOO_DEEP.test(path);
    const isGuide = !document.frontmatter && (isAside || NOT_FOR_A_HOST.test(path) || TYPED.test(document.text));
    const isNeeded = !isGuide && !frontmatter.boolean("disable-model-invocation") && !frontmatter.text("when_to_use");
    yield {
      at: field ? document.at(field.keySpan) : document.line(1),
      subject: "description",
      severity: isNeeded ? "medium" : "low",
      confidence: isNeeded ? "certain" : "speculative",
      message: standIn
        ? `The skill has no \`description\`, so ${code(truncate(standIn, 60))} stands in for one`
        : "The skill is empty",
      help: "Add a `description` that says what the skill does and when to use it.",
    };
  },
});
