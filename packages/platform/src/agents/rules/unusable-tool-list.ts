import { code, defineRule, listOf, nearMiss } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { REMOVED_TOOLS, RENAMED_TOOLS, TOOLS } from "../../facts/tools.ts";
import { namesOtherHostsTools, toolRulesOf } from "../../frontmatter/tool-rules.ts";
import { agentExample } from "../../plugins/example.ts";
import type { AgentDefinition } from "../agent.ts";

/** The host's list is incomplete, so any name in its style may be a tool. A slip for a known one has its own rule. */
const mayResolve = (tool: string): boolean =>
  /^(?:[A-Z][A-Za-z]+|mcp__.+|\*|all|none|inherit)$/.test(tool) ||
  REMOVED_TOOLS.has(tool) ||
  nearMiss(tool, [...TOOLS, ...RENAMED_TOOLS.keys()]) !== undefined;

export const unusableToolList = defineRule<AgentDefinition>({
  id: "unusable-tool-list",
  severity: "high",
  confidence: "likely",
  why: "An agent fails to launch when none of its `tools` exists, and loses a whole tool when a part of it is denied.",
  offWhen: "The file is written for a host whose tools have these names.",
  source: DOCS.subAgents,
  example: { bad: agentExample("tools: read_file, run_shell"), good: agentExample("tools: Read, Bash") },

  *check(definition) {
    if (namesOtherHostsTools(definition)) return;
    const { document } = definition;
    const rules = toolRulesOf(definition);
    const granted = rules.filter(({ key }) => key === "tools");
    if (granted[0] && !granted.some(({ tool }) => mayResolve(tool))) {
      yield {
        at: document.at(granted[0].span),
        subject: "tools",
        message: `The host has no tool named ${listOf(
          granted.map(({ tool }) => code(tool)),
          "or",
          4,
        )}, so the agent cannot launch`,
        help: "List the host's tools, such as `Read` and `Bash`, or remove `tools` to inherit them all.",
      };
    }
    const narrowed = rules.find(
      ({ key, tool, specifier }) => key === "disallowedTools" && specifier && !/^(?:Agent|Task)$/.test(tool),
    );
    if (narrowed) {
      yield {
        at: document.at(narrowed.span),
        subject: narrowed.written,
        severity: "medium",
        message: `Denying ${code(narrowed.written)} takes all of ${code(narrowed.tool)} from the agent`,
        help: "Deny the command in the settings' permissions, or in a hook.",
      };
    }
  },
});
