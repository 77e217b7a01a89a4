import { code } from "@audit/core";
import { rounded } from "../analysis/numbers.ts";
import { gateOf, phaseOf } from "../analysis/phases.ts";
import type { Run } from "../model.ts";
import { verdict, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const reviewedAt = (score: number) =>
  withRuns({ files: { ...verdict("forge", 90), ...verdict("code_review", score) } });

/** Each gate that should predict a later result, where the run has both. */
function pairsOf(run: Run) {
  const [forge, review] = [gateOf(run, "forge"), gateOf(run, "code_review")];
  const test = phaseOf(run, "test");
  const pairs = [
    { gate: forge, high: 80, later: "the code review scored", at: review?.at, result: review?.scores.at(-1), low: 60 },
    { gate: review, high: 75, later: "the test pass rate was", at: test?.at, result: test?.passRate, low: 80 },
  ];
  return pairs.flatMap(({ gate, at, result, ...pair }) => {
    const score = gate?.scores.at(-1);
    return gate && at && score !== undefined && result !== undefined ? { ...pair, gate, at, score, result } : [];
  });
}

export const misleadingGate = defineRunRule({
  id: "misleading-gate",
  aliases: ["CV-TRAJECTORY-01"],
  severity: "low",
  confidence: "likely",
  why: "A gate that scores well what the next phase finds poor is checking the wrong things.",
  offWhen: "The later phase failed for reasons of its own.",
  example: { bad: reviewedAt(50), good: reviewedAt(80) },
  needs: "QA scores of forge and code_review, or of code_review with a test pass rate",
  canJudge: (run) => pairsOf(run).length > 0,

  *check({ runs }) {
    for (const { gate, score, high, later, at, result, low } of runs.flatMap(pairsOf)) {
      if (score < high || result >= low) continue;
      yield {
        at: gate.at,
        subject: gate.phase,
        message: `${code(gate.phase)} scored ${score}, but then ${later} ${rounded(result, 1)}`,
        help: "Add what the later phase found to the earlier gate's checklist.",
        evidence: metrics({ gate_score: score, later_result: result }),
        related: [{ at }],
        tags: phaseTags(gate.phase),
      };
    }
  },
});
