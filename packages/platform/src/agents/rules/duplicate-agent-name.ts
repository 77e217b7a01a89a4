import { code, defineRule, paths } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import type { AgentDefinition } from "../agent.ts";

const agent = (name: string): string => `---\nname: ${name}\ndescription: Reviews release notes.\n---\n`;
const pair = (second: string) => [
  { ".claude/agents/checker.md": agent("checker"), ".claude/agents/scout.md": agent(second) },
];

export const duplicateAgentName = defineRule<AgentDefinition>({
  id: "duplicate-agent-name",
  severity: "low",
  confidence: "certain",
  why: "The host knows an agent by its `name`, so of two files with one name only one is ever used.",
  offWhen: "Only one of the files is installed at a time.",
  source: DOCS.subAgents,
  example: { bad: pair("checker"), good: pair("scout") },

  *check({ document, frontmatter, siblings, pluginRoot }) {
    const [field, name] = [frontmatter.fields.get("name"), frontmatter.text("name")];
    if (!field || !name) return;
    // In a plugin, the folder is part of the full name.
    const isRival = (path: string): boolean =>
      path < document.path && (!pluginRoot || paths.dirname(path) === paths.dirname(document.path));
    const first = siblings.find((other) => other.frontmatter.text("name") === name && isRival(other.document.path));
    if (!first) return;
    yield {
      at: document.at(field.valueSpan),
      subject: name,
      message: `${code(paths.basename(first.document.path))} also defines the agent ${code(name)}, and only one of them loads`,
      help: "Give each agent its own name.",
      related: [{ at: first.document.at(first.frontmatter.fields.get("name")?.valueSpan ?? first.document.line(1)) }],
    };
  },
});
