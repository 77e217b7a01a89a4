import { code, plural } from "@audit/core";
import { gatesOf, retryGain } from "../analysis/phases.ts";
import { verdict, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const LEAST_GAIN_PER_RETRY = 5;
const WASTED_GAIN = 10;

const retriedTo = (score: number) =>
  withRuns({
    files: { "phase-log.jsonl": '{"event":"qa_fail_revert","phase":"work","score":"55"}\n', ...verdict("work", score) },
  });

export const wastedRetry = defineRunRule({
  id: "wasted-retry",
  aliases: ["CV-RETRY-01"],
  severity: "medium",
  confidence: "certain",
  why: "A retry costs a whole phase, and one that barely moves the score was not told what to change.",
  offWhen: "Retries are there to get past flaky infrastructure.",
  example: { bad: retriedTo(58), good: retriedTo(80) },
  needs: "QA scores, with those before any retry",
  canJudge: (run) => gatesOf(run).some((gate) => gate.retries === 0 || retryGain(gate)),

  *check({ runs }) {
    for (const gate of runs.flatMap(gatesOf)) {
      const gain = retryGain(gate);
      if (!gain || (gain.perRetry >= LEAST_GAIN_PER_RETRY && gain.last - gain.first > WASTED_GAIN)) continue;
      const retries = plural(gate.retries ?? 0, "retry", "retries");
      yield {
        at: gate.at,
        subject: gate.phase,
        message: `${retries} of ${code(gate.phase)} took its QA score from ${gain.first} to ${gain.last}`,
        help: "Give the retry the gate's failed items, or stop retrying this phase.",
        evidence: metrics({
          retry_count: gate.retries,
          score_before_retry: gain.first,
          score_after_retry: gain.last,
          improvement_per_retry: gain.perRetry,
        }),
        tags: phaseTags(gate.phase),
      };
    }
  },
});
