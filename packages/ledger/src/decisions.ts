import { DAY_MS, isoDay, isoSecond } from "@audit/core";
import type { Decision, Ledger } from "./format.ts";

export interface DecisionInput {
  kind: Decision["kind"];
  now: Date;
  reason?: string | undefined;
  /** When a deferred finding returns. Default 30 days on. */
  until?: Date | undefined;
}

type Decidable = Pick<Decision, "rule" | "file" | "message"> & { fingerprint: string };

const DEFERRAL_MS = 30 * DAY_MS;

/** Keeps a finding out of later reports: for good when dropped or rejected, and for a while when deferred. */
export function decide(
  ledger: Ledger,
  { fingerprint, rule, file, message }: Decidable,
  input: DecisionInput,
): Decision {
  const { kind, now, reason, until = new Date(now.getTime() + DEFERRAL_MS) } = input;
  const decision = {
    kind,
    at: isoSecond(now),
    ...(kind === "deferred" && { until: isoDay(until) }),
    ...(reason && { reason }),
    rule,
    file,
    message,
  };
  ledger.decisions[fingerprint] = decision;
  return decision;
}

/** The decision that holds a finding back on this date, if any does. */
export function decisionOn(ledger: Pick<Ledger, "decisions">, fingerprint: string, now: Date): Decision | undefined {
  const decision = ledger.decisions[fingerprint];
  return decision?.until !== undefined && decision.until <= isoDay(now) ? undefined : decision;
}
