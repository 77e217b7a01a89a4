import { code } from "@audit/core";
import { lineRange } from "@audit/judge";
import { ungrantedToolMentions } from "@audit/platform";
import { agentsOf } from "../sources/components.ts";
import type { Topic } from "./topic.ts";

const RULE = "ungranted-tool";

/** The rule knows a few ways to give an order. Any other mention of a tool that the agent lacks may be one too. */
export const toolOrders: Topic = {
  rule: RULE,
  standard: {
    when: "The line tells this agent itself to do something that takes the named tool, and no tool that it has will do. A prohibition, an example, a step with a fallback, and what another agent does are no defect.",
  },
  leads: ({ owners }) =>
    owners.flatMap(agentsOf).flatMap((agent) => {
      const { document } = agent;
      const header = lineRange(document, 1, document.position(document.frontmatter?.end ?? 0).line);
      return ungrantedToolMentions(agent).map(({ tool, places }) => ({
        rule: RULE,
        at: places[0],
        subject: tool,
        message: `${code(tool)} is named, and is not granted`,
        lines: places.map(({ start }) => document.position(start).line),
        related: places.slice(1).map((at) => ({ at })),
        background: [{ source: document, lines: header }],
      }));
    }),
};
