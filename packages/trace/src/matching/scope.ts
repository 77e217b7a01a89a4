// Which untraced figures are no claim about the world.
import type { Claim } from "../draft/claims.ts";
import type { Mention } from "../reading/statements.ts";
import { termsOf } from "../reading/terms.ts";

/** What a writer counts in their own argument. */
const DISCOURSE = new Set(
  termsOf(
    "ways things reasons gaps findings patterns themes questions options approaches categories areas points steps sections types kinds factors risks issues problems implications recommendations examples aspects dimensions levels layers parts elements items tiers phases",
  ),
);
const EVIDENCE = new Set(termsOf("sources notes"));

/** "Five sources agree" counts the evidence, and is held against the citations instead. */
export function countsSources({ noun, figure }: Mention): boolean {
  return figure.kind === "number" && !figure.unit && EVIDENCE.has(noun.at(-1) ?? "");
}

/** Whether a figure is one that no source would be expected to state. `year` is the current one. */
export function needsNoSource(mention: Mention, claim: Claim, year: number): boolean {
  const { figure, statement, noun } = mention;
  if (figure.kind === "percent" || figure.kind === "money" || figure.kind === "points") return false;
  if (countsSources(mention) || (claim.isProposal && !claim.isCitedAlone)) return true;
  if (figure.kind === "date")
    return figure.low === 0 ? Boolean(figure.date?.quarter) : claim.citations.length === 0 && figure.low >= year;
  if (figure.form === "digits") return false;
  if (figure.kind === "ordinal" || figure.form === "vague") return true;
  if (figure.kind !== "number") return false;

  const isReferredBack = /\b(?:the|these|those|all|other|its|their|our)\s+$/i.test(
    statement.text.slice(Math.max(0, figure.start - 12), figure.start),
  );
  if (figure.unit) return figure.high <= 1;
  return (
    figure.high <= 3 ||
    (figure.high <= 12 && (isReferredBack || noun.length === 0 || noun.some((term) => DISCOURSE.has(term))))
  );
}
