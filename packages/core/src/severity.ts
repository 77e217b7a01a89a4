import type { CheckOutcome, Finding, Severity } from "./schemas.ts";
import { hasExamined, isIncomplete } from "./unchecked.ts";

/** Worst first. */
export const SEVERITIES: readonly Severity[] = ["critical", "high", "medium", "low"];

const PENALTY: Record<Severity, number> = { critical: 15, high: 15, medium: 5, low: 1 };

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

/** 100, less 15 for each critical or high finding, 5 for each medium and 1 for each low; never below 0. */
export function scoreOf(findings: readonly { severity: Severity }[]): number {
  return Math.max(0, 100 - findings.reduce((sum, { severity }) => sum + PENALTY[severity], 0));
}

/**
 * An audit's score: the mean of its checks' own scores where they have them, and otherwise that of its findings.
 * There is none unless everything was checked, since each finding that was missed would raise it.
 */
export function auditScore(checks: readonly CheckOutcome[], findings: readonly Finding[]): number | undefined {
  if (!hasExamined(checks) || checks.some(isIncomplete)) return undefined;
  const scores = checks.flatMap(({ metrics }) => metrics?.score ?? []);
  if (scores.length > 0) return Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
  return scoreOf(findings.filter(({ confidence }) => confidence !== "speculative"));
}
