import type { Findings } from "@audit/judge";
import type { Source } from "../sources/source.ts";
import type { ClaimTrace } from "../trace.ts";

/** What a model decided about a claim, as far as the text bore it out. */
export interface Ruling {
  verdict: "direct" | "indirect" | "unsupported" | "not-factual";
  /** Where its support was found. */
  source: Source | undefined;
  /** The ids of the rules that it breaks. */
  faults: string[];
}

export interface ClaimsReview extends Findings {
  rulings: Map<ClaimTrace, Ruling>;
  /** The verdicts that were refuted, a line each. Refuted faults are among the judgments. */
  refuted: string[];
}

/** A claim as code and a model leave it between them. */
export interface JudgedClaim extends ClaimTrace {
  ruling?: Ruling;
  /** Code had nothing to compare, so its status is the model's. */
  isModelChecked?: boolean;
}

/** A model settles only what code left open. `undefined` for a sentence that turned out to claim nothing. */
export function standingOf(claim: ClaimTrace, ruling: Ruling | undefined): JudgedClaim | undefined {
  if (!ruling || claim.restsOnUnread) return claim;
  const { verdict, source } = ruling;
  const isModelChecked = claim.status === "not-checked";
  if (verdict === "unsupported") return { ...claim, ruling, isModelChecked, status: "untraced" };
  if (!isModelChecked) return { ...claim, ruling };
  return source && { ...claim, ruling, isModelChecked, status: "traced", support: [source] };
}
