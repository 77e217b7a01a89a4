import { paths, type Section } from "@audit/core";
import type { JudgedClaim } from "./claim.ts";
import { tally } from "./tally.ts";

/** Which tools would decide more and, for those who ask, each mention that was left alone. Paths are from `root`. */
export function claimSections(
  { claims }: { claims: readonly JudgedClaim[] },
  root: string,
  verbose = false,
): Section[] {
  const lines = tally(claims).followUps;
  const rows = (verbose ? claims : []).flatMap((entry) => {
    const { at, subject } = entry.claim;
    const where = `${paths.display(root, at.source.path)}:${at.source.position(at.start).line}`;
    return "because" in entry ? [[where, subject, entry.verdict, entry.because, entry.reason]] : [];
  });
  const table: Section = {
    title: "Mentions left alone",
    role: "detail",
    columns: ["Where", "Mention", "Verdict", "Reason", "Meaning"],
    rows,
  };
  return [...(lines.length > 0 ? [{ title: "Not checked", lines }] : []), ...(rows.length > 0 ? [table] : [])];
}
