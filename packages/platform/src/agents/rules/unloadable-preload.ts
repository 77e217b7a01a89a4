import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { agentExample } from "../../plugins/example.ts";
import type { AgentDefinition } from "../agent.ts";

const preloading = (frontmatter: string) =>
  agentExample("skills: [notes]").map((files) => ({
    ...files,
    "skills/notes/SKILL.md": `---\ndescription: Drafts the changelogs.\n${frontmatter}---\n`,
  }));

export const unloadablePreload = defineRule<AgentDefinition>({
  id: "unloadable-preload",
  severity: "medium",
  confidence: "certain",
  why: "A skill that the model may not invoke cannot be preloaded either, so the agent starts without it.",
  offWhen: "Never; drop one of the two settings.",
  source: DOCS.skills,
  example: { bad: preloading("disable-model-invocation: true\n"), good: preloading("") },

  *check({ document, frontmatter, skills }) {
    for (const { value, span } of frontmatter.items("skills")) {
      const skill = skills.get(value);
      const field = skill?.frontmatter.fields.get("disable-model-invocation");
      if (!field || !skill?.frontmatter.boolean(field.key)) continue;
      yield {
        at: document.at(span),
        subject: value,
        message: `The skill ${code(value)} sets \`disable-model-invocation\`, so it is not preloaded`,
        help: "Remove that key from the skill, or the skill from this list.",
        related: [{ at: skill.document.at(field.keySpan) }],
      };
    }
  },
});
