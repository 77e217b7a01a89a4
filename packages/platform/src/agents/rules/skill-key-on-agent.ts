import { code, defineRule, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { agentExample } from "../../plugins/example.ts";
import type { AgentDefinition } from "../agent.ts";

export const skillKeyOnAgent = defineRule<AgentDefinition>({
  id: "skill-key-on-agent",
  severity: "high",
  confidence: "certain",
  why: "An agent's tools are limited by `tools`. With only `allowed-tools`, it looks restricted but inherits every tool.",
  offWhen: "Another host reads the file, by that key.",
  source: DOCS.subAgents,
  example: { bad: agentExample("allowed-tools: Read"), good: agentExample("tools: Read") },

  *check({ document, frontmatter }) {
    const hasTools = frontmatter.fields.has("tools");
    for (const { key, keySpan } of frontmatter.fields.values()) {
      if (!/^allowed[-_]?tools$/i.test(key)) continue;
      const at = document.at(keySpan);
      yield {
        at,
        subject: key,
        ...(hasTools && { severity: "low", confidence: "speculative" }),
        message: `The host ignores ${code(key)} on an agent, so ${hasTools ? "only `tools` counts" : "this one has every tool"}`,
        help: hasTools ? "Remove it." : "Rename it to `tools`.",
        fix: hasTools
          ? undefined
          : {
              safety: "unsafe",
              warning:
                "The agent will have only these tools. Check that they are all it needs, that the host has each, and that commas divide them.",
              title: `Rename ${key} to tools`,
              edits: [replace(at, "tools")],
            },
      };
    }
  },
});
