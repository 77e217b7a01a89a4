import type { Rule } from "@audit/core";
import type { AgentDefinition } from "./agent.ts";
import { duplicateAgentName } from "./rules/duplicate-agent-name.ts";
import { ignoredAgentKey } from "./rules/ignored-agent-key.ts";
import { incompleteAgent } from "./rules/incomplete-agent.ts";
import { skillKeyOnAgent } from "./rules/skill-key-on-agent.ts";
import { ungrantedTool } from "./rules/ungranted-tool.ts";
import { unloadablePreload } from "./rules/unloadable-preload.ts";
import { unusableToolList } from "./rules/unusable-tool-list.ts";

export { ungrantedToolMentions } from "./rules/ungranted-tool.ts";
export type { AgentDefinition };

/** What can go wrong between a subagent's file and the host, besides what `frontmatterRules` finds. */
export const agentRules: readonly Rule<AgentDefinition>[] = [
  ...[incompleteAgent, duplicateAgentName, skillKeyOnAgent, ignoredAgentKey],
  ...[unusableToolList, ungrantedTool, unloadablePreload],
];
