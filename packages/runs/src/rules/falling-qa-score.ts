import { code, groupBy } from "@audit/core";
import { gatesOf } from "../analysis/phases.ts";
import { trendOf } from "../analysis/trend.ts";
import { verdict, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const FEWEST_RUNS = 3;

const runWith = (score: number) => ({ files: verdict("work", score) });

export const fallingQaScore = defineRunRule({
  id: "falling-qa-score",
  severity: "medium",
  confidence: "likely",
  why: "A phase whose score sinks from run to run will soon fail its gate.",
  offWhen: "The gate was made stricter during these runs.",
  example: { bad: withRuns(...[92, 81, 70].map(runWith)), good: withRuns(...[84, 86, 83].map(runWith)) },
  needs: "QA scores in three runs",
  canJudge: (run) => gatesOf(run).some(({ scores }) => scores.length > 0),
  fewestRuns: FEWEST_RUNS,

  *check({ folder, runs }) {
    for (const [phase, gates] of groupBy(runs.flatMap(gatesOf), ({ phase }) => phase)) {
      const finals = gates.map(({ scores }) => scores.at(-1));
      const { direction, values, confidence } = trendOf(finals, "higher");
      if (direction !== "degrading" || values.length < FEWEST_RUNS) continue;
      yield {
        at: folder,
        subject: phase,
        message: `The QA score of ${code(phase)} is falling: ${values.join(" → ")}`,
        help: "Compare the gate's failed items in the first and the last of these runs.",
        evidence: metrics({ first_score: values[0], last_score: values.at(-1), trend_confidence: confidence }),
        related: gates.map(({ at }) => ({ at })),
        tags: phaseTags(phase),
      };
    }
  },
});
