import { code, groupBy } from "@audit/core";
import { agentRecords } from "../analysis/agents.ts";
import { rounded } from "../analysis/numbers.ts";
import { trendOf } from "../analysis/trend.ts";
import { review, THREE_TITLES, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const FEWEST_RUNS = 3;

const MEASURES = [
  { key: "falsePositiveRate", name: "false-positive rate", better: "lower", severity: "medium" },
  { key: "uniqueRate", name: "unique rate", better: "higher", severity: "medium" },
  { key: "findingsPerMinute", name: "findings per minute", better: "higher", severity: "low" },
] as const;

const runWith = (wrong: number) => ({
  files: review(
    THREE_TITLES,
    THREE_TITLES.map((_, index) => (index < wrong ? "FALSE_POSITIVE" : "FIXED")),
  ),
});

export const decliningAgent = defineRunRule({
  id: "declining-agent",
  aliases: ["EA-TREND"],
  severity: "medium",
  confidence: "likely",
  why: "An agent that gets worse from run to run has drifted from the code or the model that it was written for.",
  offWhen: "The runs reviewed very different kinds of change.",
  example: { bad: withRuns(...[0, 1, 2].map(runWith)), good: withRuns(...[2, 1, 0].map(runWith)) },
  needs: "review findings in three runs",
  canJudge: ({ reviews }) => reviews.some(({ findings }) => findings.length > 0),
  fewestRuns: FEWEST_RUNS,

  *check({ folder, runs }) {
    const perRun = runs.flatMap((run) => agentRecords([run]));
    for (const [agent, records] of groupBy(perRun, ({ agent }) => agent)) {
      for (const { key, name, better, severity } of MEASURES) {
        const series = records.map((record) => record[key]);
        const { direction, values, confidence } = trendOf(series, better);
        if (direction !== "degrading" || values.length < FEWEST_RUNS) continue;
        yield {
          at: folder,
          subject: `${agent} ${name}`,
          message: `The ${name} of ${code(agent)} is getting worse: ${values.map((value) => rounded(value)).join(" → ")}`,
          help: "Look at what changed in the agent's prompt or model since the first of these runs.",
          severity,
          evidence: metrics({ first: values[0], last: values.at(-1), trend_confidence: confidence }),
          tags: phaseTags("code_review"),
        };
      }
    }
  },
});
