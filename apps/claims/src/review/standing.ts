import type { ClaimTrace } from "@audit/trace";
import type { Ruling } from "./verdicts.ts";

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
