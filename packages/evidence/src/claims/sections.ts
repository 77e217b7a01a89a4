import { paths, type Section } from "@audit/core";
import { tally } from "./tally.ts";
import type { Verification } from "./verify/verify-claims.ts";

/** What limited a verification and, for those who ask, each claim that it left undecided. Paths are from `root`. */
export function claimSections({ claims, notes }: Verification, root: string, verbose = false): Section[] {
  const lines = [...notes, ...tally(claims).followUps];
  const undecided = verbose ? claims.filter(({ verdict }) => verdict !== "CONFIRMED" && verdict !== "STALE") : [];
  const rows = undecided.map(({ claim: { at, subject }, verdict, reason }) => [
    `${paths.display(root, at.source.path)}:${at.source.position(at.start).line}`,
    subject,
    verdict,
    reason,
  ]);
  const table: Section = {
    title: "Undecided claims",
    role: "detail",
    columns: ["Where", "Claim", "Verdict", "Why"],
    rows,
  };
  return [...(lines.length > 0 ? [{ title: "Not checked", lines }] : []), ...(rows.length > 0 ? [table] : [])];
}
