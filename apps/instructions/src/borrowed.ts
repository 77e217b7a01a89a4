// Skills, agents and rules are often copied from elsewhere. Their names match the project's history only by chance.
import { groupBy } from "@audit/core";
import type { JudgedClaim } from "@audit/evidence";

const FEWEST_STRANGERS = 5;
const STRANGERS_TO_EACH_KNOWN = 3;

/** Whether most of the paths in a text's claims were never in this repository. */
function isAboutElsewhere(claims: readonly JudgedClaim[]): boolean {
  const full = claims.filter(({ claim }) => claim.kind === "path" && !claim.isTentative && /\/./.test(claim.path));
  const count = (test: (entry: JudgedClaim) => boolean): number =>
    new Set(full.filter(test).map(({ claim }) => claim.subject)).size;
  const strangers = count((entry) => entry.verdict === "NOT-CHECKABLE" && !entry.isOutOfSight && !entry.suspicion);
  const known = count(({ verdict }) => verdict === "CONFIRMED" || verdict === "STALE");
  return strangers >= FEWEST_STRANGERS && strangers >= STRANGERS_TO_EACH_KNOWN * known;
}

/** Turns what is stale in such a text into a suspicion. `mayBeBorrowed` holds the paths of the files to consider. */
export function doubtBorrowed(claims: readonly JudgedClaim[], mayBeBorrowed: ReadonlySet<string>): JudgedClaim[] {
  return [...groupBy(claims, ({ claim }) => claim.at.source.path)].flatMap(([path, own]): JudgedClaim[] => {
    if (!mayBeBorrowed.has(path) || !isAboutElsewhere(own)) return own;
    return own.map((entry) => {
      if (entry.verdict !== "STALE") return entry;
      const { claim, ...proof } = entry;
      const reason = "the text seems to be about another project";
      return { claim, verdict: "NOT-CHECKABLE", reason, suspicion: { ...proof, confidence: "speculative" } };
    });
  });
}
