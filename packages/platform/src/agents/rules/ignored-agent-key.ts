import { code, defineRule } from "@audit/core";
import { PLUGIN_AGENT_IGNORED_FIELDS } from "../../facts/agents.ts";
import { DOCS } from "../../facts/docs.ts";
import type { LoadedFrontmatter } from "../../frontmatter/read.ts";
import { agentExample } from "../../plugins/example.ts";
import type { AgentDefinition } from "../agent.ts";

const INSTEAD: Record<string, string> = {
  hooks: "Move the hooks to the plugin's `hooks/hooks.json`.",
  initialPrompt: "Move its text into the agent's body.",
  mcpServers: "Declare the servers in the plugin's `.mcp.json`, and remove the key.",
};

function canOnlyRead(frontmatter: LoadedFrontmatter): boolean {
  const tools = frontmatter.items("tools");
  return tools.length > 0 && !tools.some(({ value }) => /\b(?:Bash|PowerShell|Write|\w*Edit)\b|^\*$/.test(value));
}

export const ignoredAgentKey = defineRule<AgentDefinition>({
  id: "ignored-agent-key",
  severity: "medium",
  confidence: "certain",
  why: "A plugin's agent cannot set its own hooks, servers, permission mode or first prompt. It runs without them.",
  offWhen: "Users copy the agent into `.claude/agents/`.",
  source: DOCS.subAgents,
  example: { bad: agentExample("permissionMode: plan"), good: agentExample("tools: Read") },

  *check({ document, frontmatter, pluginRoot, readme = "" }) {
    for (const key of pluginRoot ? PLUGIN_AGENT_IGNORED_FIELDS : []) {
      const field = frontmatter.fields.get(key);
      if (!field || Object.keys(field.value ?? {}).length === 0 || field.value === "default") continue;
      // Its author knows, and keeps the key for those who copy the agent out.
      const isKnown = new RegExp(`${key}\`[^.]{0,200}\\bignor|\\bignor[^.]{0,200}\`${key}`).test(readme);
      // Servers that are only named are declared elsewhere, and the agent has them anyway.
      const onlyNames =
        key === "mcpServers" && Array.isArray(field.value) && field.value.every((item) => typeof item === "string");
      const isHarmless = onlyNames || (field.value === "plan" && canOnlyRead(frontmatter));
      yield {
        at: document.at(field.keySpan),
        subject: key,
        ...((isKnown || isHarmless) && { confidence: "speculative" }),
        message: `The host ignores ${code(key)} on a plugin's agent`,
        help: INSTEAD[key] ?? "Remove it. The agent runs in the session's mode, with the `tools` that it lists.",
      };
    }
  },
});
