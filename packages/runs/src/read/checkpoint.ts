import { type JsonDocument, paths } from "@audit/core";
import * as z from "zod";
import type { Checkpoint, Phase } from "../model.ts";
import { amount, keyword, lenient, moment, text } from "./values.ts";

const DEFAULT_RETRY_BUDGET = 6;

/** Rune's own, for a checkpoint that gives no `timeout_ms`. */
const TIMEOUT_MINUTES = new Map(
  Object.entries({
    ...{ forge: 15, forge_qa: 5, plan_review: 15, verification: 0.5, work: 35, work_qa: 5, inspect: 45 },
    ...{ code_review: 15, code_review_qa: 5, verify: 10, mend: 23, mend_qa: 9, test: 25, test_qa: 5 },
    ...{ ship: 11, merge: 10 },
  }),
);

const snapshot = z
  .object({ finding_count: z.number(), p1_count: amount })
  .transform(({ finding_count, p1_count }) => ({ findings: finding_count, critical: p1_count }));

const phaseSchema = z.object({
  status: keyword,
  artifact: lenient(z.string().nullable()),
  started_at: moment,
  completed_at: moment,
  duration_ms: amount,
  timeout_ms: amount,
  retry_count: amount,
  pass_rate: amount,
  agent_count: amount,
  quality_snapshot: lenient(z.object({ pre: snapshot, post: snapshot })),
});

const roundSchema = z.object({ round: amount, findings_before: amount, findings_after: amount });

const checkpointSchema = z.object({
  session_nonce: text,
  started_at: moment,
  completed_at: moment,
  phases: z.record(z.string(), lenient(phaseSchema)),
  totals: lenient(z.object({ phase_times: lenient(z.record(z.string(), amount)), total_duration_ms: amount })),
  qa: lenient(z.object({ global_retry_count: amount, max_global_retries: amount })),
  convergence: lenient(z.object({ history: lenient(z.array(lenient(roundSchema))) })),
});

/** Throws an InputError unless the document has an object of `phases`. */
export function readCheckpoint(document: JsonDocument): Checkpoint {
  const { totals, qa, convergence, ...checkpoint } = document.read(checkpointSchema);
  const times = new Map(Object.entries(totals?.phase_times ?? {}));
  const phases = Object.entries(checkpoint.phases).flatMap(([name, phase]): Phase[] => {
    if (!phase) return [];
    const { started_at: startedAt, completed_at: completedAt, pass_rate: passRate, quality_snapshot: quality } = phase;
    const elapsed = startedAt && completedAt && completedAt.getTime() - startedAt.getTime();
    // A phase that was skipped, or never timed, is logged as lasting 0 ms.
    const durationMs = [times.get(name), phase.duration_ms, elapsed].find((ms) => ms !== undefined && ms >= 1);
    return [
      {
        name,
        at: document.keyAt(["phases", name]),
        status: phase.status,
        artifact: phase.artifact,
        startedAt,
        completedAt,
        durationMs,
        timeoutMs: phase.timeout_ms || (TIMEOUT_MINUTES.get(name) ?? 0) * 60_000 || undefined,
        hasDefaultTimeout: !phase.timeout_ms,
        retries: phase.retry_count,
        passRate: passRate !== undefined && passRate <= 1 ? passRate * 100 : passRate,
        agents: phase.agent_count,
        quality: quality && { before: quality.pre, after: quality.post },
      },
    ];
  });
  const ends = [checkpoint.completed_at, ...phases.map(({ completedAt }) => completedAt)].flatMap((end) => end ?? []);

  return {
    id: paths.basename(paths.dirname(document.source.path)),
    source: document.source,
    nonce: checkpoint.session_nonce,
    isComplete: phases.some(({ name, status }) => (name === "ship" || name === "merge") && status === "completed"),
    startedAt: checkpoint.started_at,
    endedAt: ends.sort((a, b) => a.getTime() - b.getTime()).at(-1),
    durationMs: totals?.total_duration_ms || undefined,
    phases,
    rounds: (convergence?.history ?? []).flatMap((entry, index) => {
      if (!entry) return [];
      const at = document.at(["convergence", "history", index, "findings_after"]);
      return { at, round: entry.round ?? index, before: entry.findings_before, after: entry.findings_after };
    }),
    retryBudget:
      qa?.global_retry_count === undefined
        ? undefined
        : {
            at: document.keyAt(["qa", "global_retry_count"]),
            used: qa.global_retry_count,
            allowed: qa.max_global_retries || DEFAULT_RETRY_BUDGET,
          },
  };
}
