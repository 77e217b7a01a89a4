import { code } from "@audit/core";
import { agentRecords } from "../analysis/agents.ts";
import { percent } from "../analysis/numbers.ts";
import { review, THREE_TITLES, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

/** A rate over fewer findings than this is chance. */
export const SMALLEST_SAMPLE = 3;

export const noisyAgent = defineRunRule({
  id: "noisy-agent",
  aliases: ["EA-FP"],
  severity: "medium",
  confidence: "certain",
  why: "Each false finding costs a repair attempt, and teaches readers to ignore the agent.",
  offWhen: "The agent is meant to over-report, and another filters its findings.",
  example: {
    bad: withRuns({ files: review(THREE_TITLES, ["FIXED", "FALSE_POSITIVE", "FALSE_POSITIVE"]) }),
    good: withRuns({ files: review(THREE_TITLES, ["FIXED", "FIXED", "WONTFIX"]) }),
  },
  needs: "a review with its resolution report",
  canJudge: ({ reviews }) => reviews.some(({ isResolved, findings }) => isResolved && findings.length > 0),

  *check({ folder, runs }) {
    for (const { agent, judged, falsePositives, falsePositiveRate: rate } of agentRecords(runs)) {
      if (rate === undefined || rate <= 0.2) continue;
      yield {
        at: folder,
        subject: agent,
        message: `${falsePositives.length} of ${judged} findings by ${code(agent)} were false positives (${percent(rate)})`,
        help: "Tighten the agent's prompt with the cases that it got wrong.",
        severity: rate > 0.4 ? "high" : "medium",
        confidence: judged < SMALLEST_SAMPLE ? "speculative" : "certain",
        evidence: metrics({ false_positive_rate: rate, total_findings: judged }),
        related: falsePositives.map(({ at }) => ({ at })),
        tags: phaseTags("code_review"),
      };
    }
  },
});
