import { withRuns } from "./examples.ts";
import { defineRunRule, metrics } from "./run-rule.ts";

const retrying = (times: number) => withRuns({ checkpoint: { qa: { global_retry_count: times } } });

export const spentRetryBudget = defineRunRule({
  id: "spent-retry-budget",
  aliases: ["CV-BUDGET-01"],
  severity: "low",
  confidence: "certain",
  why: "When the shared retries run out, a late phase that fails its gate gets no second attempt.",
  offWhen: "The budget is kept tight on purpose.",
  example: { bad: retrying(4), good: retrying(3) },
  needs: "qa.global_retry_count",
  canJudge: ({ retryBudget }) => retryBudget !== undefined,

  *check({ runs }) {
    for (const { at, used, allowed } of runs.flatMap(({ retryBudget }) => retryBudget ?? [])) {
      if (used / allowed <= 0.5) continue;
      yield {
        at,
        subject: "global_retry_count",
        message: `The run used ${used} of its ${allowed} retries`,
        help: "Mend the phases that retry most before raising the budget.",
        evidence: metrics({ global_retry_count: used, max_global_retries: allowed }),
      };
    }
  },
});
