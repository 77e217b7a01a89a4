import { type Confidence, type Evidence, isoDay, type Span } from "@audit/core";
import type { Commit } from "@audit/repo";
import type { Claim } from "./claim.ts";

export type Verdict = "CONFIRMED" | "STALE" | `NEEDS-${string}` | "NOT-ATTEMPTED" | "NOT-CHECKABLE";

/** The ways to be stale. Each is the id of a rule. */
export type Defect =
  | "moved-path"
  | "deleted-path"
  | "moved-line"
  | "removed-symbol"
  | "changed-constant"
  | "removed-script"
  | "outdated-version"
  | "drifted-count"
  | "reverted-commit"
  | "outdated-status"
  | "no-longer-absent"
  | "superseded-claim";

/** Text to put in the place of a span of the claim's document. `isProven`: it is the one right answer. */
export interface Correction extends Span {
  text: string;
  isProven: boolean;
}

export interface Stale {
  verdict: "STALE";
  /** What changed, naming the subject. */
  reason: string;
  defect: Defect;
  /** The same for every spelling of one fact. */
  fact: string;
  confidence: Confidence;
  evidence: [Evidence, ...Evidence[]];
  correction?: Correction | undefined;
  /** For a path: where it was, from the top of the repository. */
  formerPath?: string;
}

export interface NotStale {
  verdict: Exclude<Verdict, "STALE">;
  reason: string;
  /** The thing may well exist where git cannot see it, so nothing else may call it stale either. */
  isOutOfSight?: boolean;
  /** History hints that it is stale, but the text may be telling that very history. */
  suspicion?: Stale;
}

export type Judgement = Stale | NotStale;
export type JudgedClaim = Judgement & { claim: Claim };

export const confirmed = (reason: string): NotStale => ({ verdict: "CONFIRMED", reason });
export const notCheckable = (reason: string): NotStale => ({ verdict: "NOT-CHECKABLE", reason });
export const stale = (proof: Omit<Stale, "verdict">): Stale => ({ verdict: "STALE", ...proof });

/** A proof that holds only if the text means what history found. */
export const suspected = (reason: string, proof: Stale): NotStale => ({
  ...notCheckable(reason),
  suspicion: { ...proof, confidence: "speculative" },
});

export const IN_SUBMODULE: NotStale = {
  ...notCheckable("its folder is now a submodule or a link"),
  isOutOfSight: true,
};
export const NO_HISTORY: NotStale = { verdict: "NOT-CHECKABLE", reason: "there is no history to ask" };

export const shortId = ({ id }: Commit): string => id.slice(0, 7);

export function commitEvidence(commit: Commit, what: string): Evidence {
  return { kind: "commit", ref: shortId(commit), note: `${what} (${isoDay(commit.date)}, "${commit.subject}")` };
}
