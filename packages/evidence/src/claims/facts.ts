import { type Fix, groupBy, paths, replace } from "@audit/core";
import type { Claim } from "./claim.ts";
import { SPEAKS_OF_CHANGE } from "./find/stance.ts";
import type { Correction, JudgedClaim, Stale } from "./judgement.ts";
import { topicOf } from "./verify/superseded.ts";

/** One thing that is no longer so, and every place in one text that still says it. */
export interface StaleFact {
  proof: Stale;
  /** The first is in the body where there is one. */
  occurrences: [Claim, ...Claim[]];
  /** Rewrites every occurrence, or is missing. */
  fix: Fix | undefined;
}

interface Member {
  claim: Claim;
  proof: Stale;
}

const CONFIDENCE_ORDER = ["certain", "likely", "speculative"];

/**
 * Gathers stale claims into facts, with suspicions as speculative ones. `ownerOf` names the file that a claim speaks
 * for, where that is not the file it is in.
 */
export function staleFacts(
  claims: readonly JudgedClaim[],
  ownerOf = (claim: Claim): string => claim.at.source.path,
): StaleFact[] {
  const keyOf = (claim: Claim): string => `${ownerOf(claim)}\0${topicOf(claim)}`;
  const proven = new Map(claims.flatMap((entry) => (entry.verdict === "STALE" ? [[keyOf(entry.claim), entry]] : [])));

  const members: Member[] = claims.flatMap((entry) => {
    const { claim } = entry;
    if (entry.verdict === "STALE") return { claim, proof: entry as Stale };
    // A copy that was written later, such as a hook in an index, repeats the fact that the first one proves stale.
    const original =
      entry.verdict === "NOT-CHECKABLE" && !SPEAKS_OF_CHANGE.test(claim.statement.prose) && proven.get(keyOf(claim));
    if (original)
      return { claim, proof: { ...original, correction: entry.suspicion?.correction ?? carried(original, claim) } };
    return entry.suspicion ? { claim, proof: entry.suspicion } : [];
  });

  const factOf = ({ claim, proof }: Member, fact = proof.fact): string =>
    [ownerOf(claim), proof.defect, fact, proof.confidence === "speculative"].join("\0");
  // What was deleted with its folder is part of the folder's fact.
  const deleted = members.filter(({ proof }) => proof.defect === "deleted-path" && proof.formerPath);
  const byPath = new Map(deleted.map((member) => [factOf(member, member.proof.formerPath), member]));
  const outermost = new Map(
    deleted.map((member) => {
      const above = paths.ancestors(`/${member.proof.formerPath}`).map((path) => factOf(member, path.slice(1)));
      return [member, above.flatMap((key) => byPath.get(key) ?? []).at(-1) ?? member];
    }),
  );
  const isInside = (member: Member): boolean =>
    outermost.get(member)?.proof.formerPath !== member.proof.formerPath && outermost.has(member);
  const groups = groupBy(members, (member) => factOf(outermost.get(member) ?? member, moveInTree(member)));
  return Array.from(groups.values(), (group) => {
    const rank = (claim: Claim): number =>
      2 * Number(claim.at.source.path !== ownerOf(claim)) + Number(claim.statement.form === "description");
    const sorted = group.sort((a, b) => Number(isInside(a)) - Number(isInside(b)) || rank(a.claim) - rank(b.claim));
    const confidence = CONFIDENCE_ORDER.find((level) =>
      group.some(({ proof }) => proof.confidence === level),
    ) as Stale["confidence"];
    return {
      proof: { ...sorted[0].proof, confidence },
      occurrences: sorted.map(({ claim }) => claim) as StaleFact["occurrences"],
      fix: correcting(sorted.map(({ claim, proof }) => ({ claim, correction: proof.correction }))),
    };
  });
}

/** The files of a drawn tree that went from one folder to another are mended together, on the folder's line. */
function moveInTree({ claim, proof }: Member): string | undefined {
  if (proof.defect !== "moved-path" || claim.kind !== "path" || claim.inTree === undefined) return undefined;
  const [from, to] = [proof.formerPath ?? "", proof.fact];
  return paths.basename(from) === paths.basename(to) ? `${paths.dirname(from)}\0${paths.dirname(to)}` : undefined;
}

/** The correction of one claim, for another that is spelt the same. */
function carried({ claim, correction }: Stale & { claim: Claim }, copy: Claim): Correction | undefined {
  if (!correction || copy.subject !== claim.subject || correction.end > claim.at.end) return undefined;
  const shift = copy.at.start - claim.at.start;
  return { ...correction, start: correction.start + shift, end: correction.end + shift };
}

function correcting(occurrences: readonly { claim: Claim; correction: Correction | undefined }[]): Fix | undefined {
  const edits = occurrences.flatMap(({ claim, correction }) =>
    correction ? replace({ ...claim.at, start: correction.start, end: correction.end }, correction.text) : [],
  );
  const [first] = occurrences;
  if (!first?.correction || edits.length < occurrences.length) return undefined;
  const isProven =
    occurrences.some(({ correction }) => correction?.isProven) &&
    occurrences.every(({ claim, correction }) => correction?.isProven || claim.kind === "path");
  return {
    safety: isProven ? "safe" : "unsafe",
    title: `Change ${first.claim.at.source.slice(first.correction)} to ${first.correction.text}`,
    ...(!isProven && { warning: "History points to this, but does not prove that the sentence then holds." }),
    edits,
  };
}
