import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { PATH_RULE_STAND_INS, SKIPPED_ALLOW_RULES } from "../../facts/tools.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import { type ToolRule, toolRulesOf } from "../../frontmatter/tool-rules.ts";
import type { Skill } from "../skill.ts";

export const ineffectiveGrant = defineRule<Skill>({
  id: "ineffective-grant",
  severity: "medium",
  confidence: "likely",
  why: "The host never matches the rule, so the user is asked for a permission that the skill meant to have.",
  offWhen: "The skill is written for another host.",
  source: DOCS.permissions,
  example: { bad: skillExample("allowed-tools: Write(notes/**)"), good: skillExample("allowed-tools: Edit(notes/**)") },

  *check(skill) {
    const grants = toolRulesOf(skill).filter(({ key }) => key === "allowed-tools");
    const faults = skill.isForClaude ? grants.flatMap((grant) => faultOf(grant, grants) ?? []) : [];
    const [first, ...others] = faults;
    if (!first) return;
    const { grant, problem, help } = first;
    yield {
      at: skill.document.at(grant.span),
      subject: grant.written,
      message: `${code(grant.written)} grants nothing: ${problem}`,
      help,
      related: others.map((other) => ({ at: skill.document.at(other.grant.span), note: other.problem })),
    };
  },
});

function faultOf(
  grant: ToolRule,
  all: readonly ToolRule[],
): { grant: ToolRule; problem: string; help: string } | undefined {
  const { written, tool, specifier } = grant;
  if (SKIPPED_ALLOW_RULES.includes(written))
    return { grant, problem: "the host skips this wildcard", help: "List the tools by name." };
  const standIn = PATH_RULE_STAND_INS.get(tool);
  const isCovered = all.some((other) => other.tool === standIn && (other.specifier ?? specifier) === specifier);
  if (standIn && specifier && specifier !== "*" && !isCovered) {
    return {
      grant,
      problem: `path rules on ${tool} are never consulted`,
      help: `Write ${code(`${standIn}(${specifier})`)}.`,
    };
  }
  if (tool === "Bash" && /:\*[^,]/.test(specifier ?? "") && !specifier?.includes(",")) {
    return { grant, problem: "`:*` works only at the end of a rule", help: "Use a space before the `*`." };
  }
  return undefined;
}
