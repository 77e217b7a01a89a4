import type { Evidence, Rule } from "@audit/core";
import { rounded } from "../analysis/numbers.ts";
import type { Run, RunSet } from "../model.ts";

/** A rule that says what it needs, so that silence for want of data is never taken for a pass. */
export interface RunRule<Input extends RunSet = RunSet> extends Rule<Input> {
  needs: string;
  canJudge(run: Run): boolean;
  /** Default 1. */
  fewestRuns?: number;
}

export function defineRunRule<Input extends RunSet = RunSet>(rule: RunRule<Input>): RunRule<Input> {
  return rule;
}

/** Figures as evidence, for whoever compares them between audits. */
export function metrics(values: Record<string, number | undefined>): Evidence[] {
  return Object.entries(values).flatMap(([ref, value]) =>
    value === undefined ? [] : { kind: "metric", ref, note: String(rounded(value)) },
  );
}

/** Tags a finding with the phases that it concerns. */
export const phaseTags = (...names: string[]): string[] => names.filter(Boolean).map((name) => `phase:${name}`);
