import { groupBy, groupDigits, listOf, plural } from "@audit/core";
import type { JudgedClaim } from "./claim.ts";

export interface Tally {
  /** One line for a check's row. */
  summary: string;
  metrics: Record<string, number>;
  /** A line for each missing tool and one for the checks not attempted, each with how to re-run. */
  followUps: string[];
}

const REMEDIES: Record<string, string> = {
  gh: "install it and run gh auth login, then re-run with --online",
  tracker: "audit cannot ask one, so look them up there; --verbose lists them",
  telemetry: "audit cannot ask it, so look them up there; --verbose lists them",
};

/** Counts verdicts. A tool that is missing and a check that was not attempted mean opposite things, and stay apart. */
export function tally(claims: readonly JudgedClaim[]): Tally {
  const groups = groupBy(claims, ({ verdict }) => verdict);
  const needing = [...groups].filter(([verdict]) => verdict.startsWith("NEEDS-"));
  const metrics = {
    claims: claims.length,
    confirmed: groups.get("CONFIRMED")?.length ?? 0,
    stale: groups.get("STALE")?.length ?? 0,
    needsTool: needing.reduce((sum, [, group]) => sum + group.length, 0),
    notAttempted: groups.get("NOT-ATTEMPTED")?.length ?? 0,
    notCheckable: groups.get("NOT-CHECKABLE")?.length ?? 0,
  };
  const { confirmed, stale, needsTool, notAttempted, notCheckable } = metrics;
  const counts = Object.entries({
    confirmed,
    stale,
    "needing a tool": needsTool,
    "not attempted": notAttempted,
    "not checkable": notCheckable,
  });
  const parts = counts.filter(([, count]) => count > 0).map(([what, count]) => `${groupDigits(count)} ${what}`);

  const followUps = needing.map(([verdict, group]) => {
    const cause = verdict === "NEEDS-gh" ? ` (${group[0].reason})` : "";
    return `${verdict}: ${plural(group.length, "claim")}${cause}; ${REMEDIES[verdict.slice("NEEDS-".length)]}.`;
  });
  if (notAttempted > 0)
    followUps.push(`NOT-ATTEMPTED: ${plural(notAttempted, "claim")} that gh could decide; re-run with --online.`);
  followUps.push(...new Set(claims.flatMap((entry) => ("caveat" in entry && entry.caveat) || [])));
  return {
    summary: `${plural(claims.length, "claim")}${parts.length > 0 ? `: ${listOf(parts)}` : ""}`,
    metrics,
    followUps,
  };
}
