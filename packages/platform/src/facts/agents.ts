import { EFFORT_LEVELS, type FieldTable } from "./fields.ts";

/** A subagent's keys are camelCase, unlike a skill's. The host ignores any other. */
export const AGENT_FIELDS: FieldTable = {
  name: { type: "text" },
  description: { type: "text" },
  tools: { type: "tools" },
  disallowedTools: { type: "tools" },
  model: { type: "model" },
  permissionMode: {
    type: "enum",
    values: ["default", "manual", "acceptEdits", "auto", "dontAsk", "bypassPermissions", "plan"],
  },
  maxTurns: { type: "number" },
  autoCompactWindow: { type: "number" },
  skills: { type: "list" },
  mcpServers: { type: "list" },
  hooks: { type: "map" },
  memory: { type: "enum", values: ["user", "project", "local"] },
  background: { type: "boolean" },
  omitClaudeMd: { type: "boolean" },
  effort: { type: "enum", values: EFFORT_LEVELS, orInteger: true },
  isolation: { type: "enum", values: ["worktree"] },
  // The host knows eight colours, but another one changes nothing that the agent does.
  color: { type: "text" },
  initialPrompt: { type: "text" },
  experimental: { type: "map" },
};

export const AGENT_NAME_LIMIT = 256;

/** Read from a project's or a user's agent, and ignored on a plugin's. */
export const PLUGIN_AGENT_IGNORED_FIELDS = ["hooks", "mcpServers", "permissionMode", "initialPrompt"];
