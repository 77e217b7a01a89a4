import { code, plural } from "@audit/core";
import { duration, mean, percent } from "../analysis/numbers.ts";
import { completions, phaseNames, timeoutUsage } from "../analysis/phases.ts";
import { withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const lasting = (ms: number) => withRuns({ phases: { work: { duration_ms: ms, timeout_ms: 600_000 } } });

export const bottleneckPhase = defineRunRule({
  id: "bottleneck-phase",
  aliases: ["CV-BOTTLENECK-01"],
  severity: "low",
  confidence: "likely",
  why: "A phase that uses most of its time on an ordinary run is cut off on a large one.",
  offWhen: "The pipeline's timeouts are not Rune's, and its checkpoints do not give them.",
  example: { bad: lasting(500_000), good: lasting(200_000) },
  needs: "phase durations and timeouts",
  canJudge: ({ phases }) => phases.some(timeoutUsage),

  *check({ folder, runs }) {
    for (const name of phaseNames(runs)) {
      const timed = completions(runs, name).flatMap((phase) => {
        const usage = timeoutUsage(phase);
        return usage ? { ...phase, usage } : [];
      });
      const slow = timed.filter(({ usage }) => usage > 0.5);
      if (slow.length === 0) continue;
      const most = Math.max(...slow.map(({ usage }) => usage));
      const isDefault = slow.some(({ hasDefaultTimeout }) => hasDefaultTimeout);
      yield {
        at: folder,
        subject: name,
        message: `${code(name)} used over half of ${isDefault ? "Rune's default timeout" : "its timeout"} in ${slow.length} of ${plural(timed.length, "run")}, and up to ${percent(most)}`,
        help: `Split the phase or raise its timeout.${isDefault ? " If it has another, record it as `timeout_ms`." : ""}`,
        evidence: metrics({ avg_timeout_usage_pct: mean(timed.map(({ usage }) => usage * 100)) }),
        related: slow.map(({ at, durationMs = 0, timeoutMs = 0 }) => ({
          at,
          note: `${duration(durationMs)} of ${duration(timeoutMs)}`,
        })),
        tags: phaseTags(name),
      };
    }
  },
});
