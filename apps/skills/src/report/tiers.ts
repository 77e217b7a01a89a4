import { type Finding, SEVERITIES } from "@audit/core";

export const TIERS = ["Critical", "High", "Medium", "Low", "Speculative"] as const;

export function tierOf({ severity, confidence }: Finding): (typeof TIERS)[number] {
  return confidence === "speculative" ? "Speculative" : (TIERS[SEVERITIES.indexOf(severity)] ?? "Low");
}

/** Tier, then severity, then confidence. Findings come sorted by file, and a stable sort keeps that. */
export function byUrgency(a: Finding, b: Finding): number {
  return (
    TIERS.indexOf(tierOf(a)) - TIERS.indexOf(tierOf(b)) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    Number(a.confidence === "likely") - Number(b.confidence === "likely")
  );
}
