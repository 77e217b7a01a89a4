import { code, groupBy } from "@audit/core";
import { mean } from "../analysis/numbers.ts";
import { gatesOf, retryGain } from "../analysis/phases.ts";
import { withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const FEWEST_RUNS = 3;

const runWith = (retries: number) => ({ phases: { work_qa: { retry_count: retries } } });

export const habitualRetry = defineRunRule({
  id: "habitual-retry",
  severity: "medium",
  confidence: "certain",
  why: "A phase that seldom passes at first is missing something that its gate asks for.",
  offWhen: "The first attempt is a draft by design.",
  example: { bad: withRuns(...[1, 2, 1].map(runWith)), good: withRuns(...[0, 1, 0].map(runWith)) },
  needs: "retry counts in three runs",
  canJudge: (run) => gatesOf(run).some(({ retries }) => retries !== undefined),
  fewestRuns: FEWEST_RUNS,

  *check({ folder, runs }) {
    const counted = runs.flatMap(gatesOf).filter(({ retries }) => retries !== undefined);
    for (const [phase, gates] of groupBy(counted, ({ phase }) => phase)) {
      const retried = gates.filter(({ retries }) => retries);
      if (retried.length < FEWEST_RUNS || retried.length <= gates.length / 2) continue;
      const gains = retried.map(retryGain);
      yield {
        at: folder,
        subject: phase,
        message: `${code(phase)} needed a retry in ${retried.length} of ${gates.length} runs`,
        help: "Put what the gate keeps asking for into the phase's own prompt.",
        evidence: metrics({
          avg_retry_count: mean(gates.map(({ retries }) => retries)),
          avg_score_before_retry: mean(gains.map((gain) => gain?.first)),
          avg_score_after_retry: mean(gains.map((gain) => gain?.last)),
          improvement_per_retry: mean(gains.map((gain) => gain?.perRetry)),
        }),
        related: retried.map(({ at }) => ({ at })),
        tags: phaseTags(phase),
      };
    }
  },
});
