import { plural } from "@audit/core";
import { summary, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

export const ghostAgents = defineRunRule({
  id: "ghost-agents",
  aliases: ["HD-GHOST-01"],
  severity: "medium",
  confidence: "likely",
  why: "The run reports a team that left no trace, so its account of who did what cannot be trusted.",
  offWhen: "Idle workers are started on purpose.",
  example: {
    bad: withRuns({ files: summary(["DONE | 4d34992"], "- Workers: 4") }),
    good: withRuns({ files: summary(["DONE | 4d34992"], "- Workers: 1") }),
  },
  needs: "a count of agents, and task records",
  canJudge: ({ work }) => work.claimedAgents !== undefined && work.tasks.length > 0,

  *check({ runs }) {
    for (const { claimedAgents, tasks } of runs.map(({ work }) => work)) {
      if (!claimedAgents || tasks.length === 0 || claimedAgents.count <= tasks.length) continue;
      yield {
        at: claimedAgents.at,
        subject: "work",
        message: `The run claims ${plural(claimedAgents.count, "agent")}, but has ${plural(tasks.length, "task record")}`,
        help: "Count agents from their task records.",
        evidence: metrics({ claimed_agents: claimedAgents.count, task_records: tasks.length }),
        tags: phaseTags("work"),
      };
    }
  },
});
