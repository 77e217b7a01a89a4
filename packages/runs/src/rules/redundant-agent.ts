import { code } from "@audit/core";
import { agentRecords } from "../analysis/agents.ts";
import { review, THREE_TITLES, withRuns } from "./examples.ts";
import { SMALLEST_SAMPLE } from "./noisy-agent.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

export const redundantAgent = defineRunRule({
  id: "redundant-agent",
  aliases: ["EA-UNIQUE"],
  severity: "medium",
  confidence: "certain",
  why: "The agent costs a review's time and tokens to say what others have said.",
  offWhen: "Agents overlap on purpose, to confirm one another.",
  example: {
    bad: withRuns({ files: review(THREE_TITLES.map((title) => `${title} (also flagged by: style-checker)`)) }),
    good: withRuns({ files: review(THREE_TITLES) }),
  },
  needs: "review findings",
  canJudge: ({ reviews }) => reviews.some(({ findings }) => findings.length > 0),

  *check({ folder, runs }) {
    for (const { agent, findings, duplicated, uniqueRate } of agentRecords(runs)) {
      if (uniqueRate >= 0.3) continue;
      yield {
        at: folder,
        subject: agent,
        message: `${duplicated.length} of ${findings.length} findings by ${code(agent)} were also raised by another agent`,
        help: "Narrow the agent to what only it can find, or merge it with the other.",
        confidence: findings.length < SMALLEST_SAMPLE ? "speculative" : "certain",
        evidence: metrics({ unique_rate: uniqueRate, total_findings: findings.length }),
        related: duplicated.map(({ at }) => ({ at })),
        tags: phaseTags("code_review"),
      };
    }
  },
});
