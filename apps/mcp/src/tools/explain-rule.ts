import { describeRule, findRules, listRules } from "@audit/suite";
import * as z from "zod";
import { offsetSchema, pageOf, reply } from "../replies.ts";
import { READ_ONLY, type Toolbox } from "./tool.ts";

export function addExplainRule({ server }: Toolbox): void {
  server.registerTool(
    "explain_rule",
    {
      description:
        "Give a rule's reason, when to turn it off, and an example of what it does and does not report. Without a rule, list them.",
      inputSchema: z.object({
        rule: z.string().optional().describe("A finding's rule, or a check's id"),
        offset: offsetSchema,
      }),
      annotations: READ_ONLY,
    },
    ({ rule, offset }) =>
      reply(async () => {
        const rules = rule
          ? (await findRules(rule)).map((entry) => ({ id: entry.id, explanation: describeRule(entry) }))
          : (await listRules()).map(({ id, severity, why }) => ({ id, severity, why }));
        const { items, ...counts } = pageOf<object>(rules, offset);
        return { ...counts, rules: items };
      }),
  );
}
