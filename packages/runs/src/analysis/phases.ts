import type { Place } from "@audit/core";
import type { Phase, Run } from "../model.ts";

export const phaseOf = (run: Run, name: string): Phase | undefined => run.phases.find((phase) => phase.name === name);

export const phaseNames = (runs: readonly Run[]): string[] => [
  ...new Set(runs.toReversed().flatMap(({ phases }) => phases.map(({ name }) => name))),
];

/** A phase in each run that completed it, oldest first. */
export function completions(runs: readonly Run[], name: string): (Phase & { run: Run })[] {
  return runs.flatMap((run) => {
    const phase = phaseOf(run, name);
    return phase?.status === "completed" ? { ...phase, run } : [];
  });
}

/** The share of its timeout that a completed phase used. */
export function timeoutUsage({ status, durationMs, timeoutMs }: Phase): number | undefined {
  return status === "completed" && durationMs && timeoutMs ? durationMs / timeoutMs : undefined;
}

/** A phase's passage through its QA gate. */
export interface Gate {
  phase: string;
  at: Place;
  retries: number | undefined;
  /** Of each attempt that was logged, in order. */
  scores: number[];
}

export function gatesOf(run: Run): Gate[] {
  const gated = (name: string): string => name.replace(/_qa$/, "");
  const attempts = run.events.filter(({ event }) => event.startsWith("qa_"));
  const retried = run.phases.filter(({ retries }) => retries !== undefined);
  const names = [...run.verdicts, ...attempts].map(({ phase }) => phase).concat(retried.map(({ name }) => name));

  return [...new Set(names.map(gated))].flatMap((phase) => {
    const verdict = run.verdicts.find((candidate) => gated(candidate.phase) === phase);
    const own = attempts.filter((attempt) => gated(attempt.phase) === phase);
    const counter = retried.findLast(({ name }) => gated(name) === phase);
    const isRevert = ({ event }: { event: string }): boolean => event === "qa_fail_revert";
    const scores = own.flatMap(({ score }) => score ?? []);
    const last = own.at(-1);
    // The verdict file holds the last attempt, which a finished log has already given.
    if (verdict?.score !== undefined && (last?.score === undefined || isRevert(last))) scores.push(verdict.score);
    const at = verdict?.at ?? last?.at ?? counter?.at;
    const retries = counter?.retries ?? verdict?.retries ?? (last && own.filter(isRevert).length);
    return at ? { phase, at, retries, scores } : [];
  });
}

export const gateOf = (run: Run, phase: string): Gate | undefined => gatesOf(run).find((gate) => gate.phase === phase);

/** What the retries of a gate gained; `undefined` without a retry, or without scores before and after. */
export function retryGain({ retries, scores }: Gate): { first: number; last: number; perRetry: number } | undefined {
  const [first, last] = [scores[0], scores.at(-1)];
  if (!retries || scores.length < 2 || first === undefined || last === undefined) return undefined;
  return { first, last, perRetry: (last - first) / retries };
}
