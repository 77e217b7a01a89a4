import { code, defineRule, listOf } from "@audit/core";
import { DOCS, type Skill, skillExample, toolRulesOf } from "@audit/platform";
import { CUES, firstCue } from "../candidates/cues.ts";

const COORDINATION_TOOLS = ["TaskCreate", "TaskList", "TaskGet", "TaskUpdate", "SendMessage"];
const BODY = "Spawn a subagent for each package.";

export const coordinationGrant = defineRule<Skill>({
  id: "coordination-grant",
  aliases: ["P6"],
  severity: "low",
  confidence: "likely",
  profile: "strict",
  why: "A lead that waits on a task list or a message can miss results, which subagents return as their final reply.",
  offWhen: "The skill runs a team whose members do report that way.",
  source: DOCS.subAgents,
  example: {
    bad: skillExample("allowed-tools: Agent TaskList", BODY),
    good: skillExample("allowed-tools: Agent", BODY),
  },

  *check(skill) {
    const grants = toolRulesOf(skill).filter(
      ({ key, tool }) => key === "allowed-tools" && COORDINATION_TOOLS.includes(tool),
    );
    if (!grants[0] || !firstCue(skill, CUES.spawn)) return;
    const names = grants.map(({ tool }) => tool);
    yield {
      at: skill.document.at(grants[0].span),
      subject: names.join(", "),
      message: `A skill that spawns subagents grants ${listOf(names.map(code))}`,
      help: "Collect each subagent's final reply instead, and remove the grant.",
    };
  },
});
