import type { Fix } from "@audit/core";
import { code, groupBy, paths } from "@audit/core";
import type { Claim, JudgedClaim, Stale } from "./claim.ts";
import { isNotAsserted } from "./cues.ts";
import { correcting } from "./fix.ts";

/** One thing that is no longer so, and every place in one text that still says it. */
export interface StaleFact {
  proof: Stale;
  /** The first is in the body where there is one. */
  occurrences: [Claim, ...Claim[]];
  /** Rewrites every occurrence, or is missing. */
  fix: Fix | undefined;
}

type Member = Stale & { claim: Claim };

const FEWEST_FOR_A_FOLDER = 4;
/** Where a file is named in several ways, the finding is about the one that does most harm. These come last, in this order. */
const LESSER_KINDS = ["link", "path"];

/**
 * Gathers stale claims into facts, so that one subject is one finding. `ownerOf` names the file that a claim speaks for,
 * where that is not the file it is in.
 */
export function staleFacts(
  claims: readonly JudgedClaim[],
  ownerOf = (claim: Claim): string => claim.at.source.path,
): StaleFact[] {
  return [...groupBy(claims, ({ claim }) => ownerOf(claim))].flatMap(([owner, own]) => {
    const stale = own.filter((entry) => entry.verdict === "STALE");
    if (stale.length === 0) return [];
    const members = [...stale, ...repeatsOf(stale, own)];
    const folders = lostFolders(members);
    const deleted = new Set(members.flatMap((member) => (isDeletion(member) ? (member.formerPath ?? []) : [])));
    // What was deleted with its folder is part of the folder's fact.
    const outermost = (member: Member): string | undefined =>
      isDeletion(member) ? paths.ancestors(member.formerPath ?? "").findLast((path) => deleted.has(path)) : undefined;
    const rank = (member: Member): number =>
      16 * Number((outermost(member) ?? member.formerPath) !== member.formerPath) +
      4 * (LESSER_KINDS.indexOf(member.claim.kind) + 1) +
      2 * Number(member.claim.at.source.path !== owner) +
      Number(member.claim.statement.form === "description");
    const groups = groupBy(
      members,
      (member) => folders.get(member) ?? outermost(member) ?? member.group ?? member.fact,
    );
    return Array.from(groups.values(), (group) =>
      factOf(
        group.sort((a, b) => rank(a) - rank(b)),
        folders,
      ),
    );
  });
}

const isDeletion = ({ hasResolved, formerPath, fact }: Member): boolean => hasResolved && formerPath === fact;

/** The mentions that could not be judged alone, and that say in the same words what another proves stale. */
function repeatsOf(stale: readonly Member[], all: readonly JudgedClaim[]): Member[] {
  const proven = new Map(stale.map((member) => [member.claim.subject, member]));
  return all.flatMap((entry) => {
    const { claim } = entry;
    const original =
      "because" in entry && ["ambiguous", "never-there"].includes(entry.because) && proven.get(claim.subject);
    if (!original || original.claim.kind !== claim.kind || isNotAsserted(claim.statement, claim.at)) return [];
    const { correction } = original;
    const shift = claim.at.start - original.claim.at.start;
    const isInside = correction !== undefined && correction.end <= original.claim.at.end;
    const moved = isInside
      ? { ...correction, start: correction.start + shift, end: correction.end + shift }
      : undefined;
    return { ...original, claim, correction: moved };
  });
}

/** The members that point into a folder which was never there, where they name enough files for it to be the defect. */
function lostFolders(members: readonly Member[]): Map<Member, string> {
  const byFolder = groupBy(
    members.filter(({ hasLostFolder }) => hasLostFolder),
    ({ defect, formerPath = "" }) => `${defect} ${paths.dirname(formerPath)}`,
  );
  const large = [...byFolder].filter(([, group]) => new Set(group.map(({ fact }) => fact)).size >= FEWEST_FOR_A_FOLDER);
  return new Map(large.flatMap(([folder, group]) => group.map((member) => [member, folder] as const)));
}

function factOf(group: [Member, ...Member[]], folders: ReadonlyMap<Member, string>): StaleFact {
  const [{ claim, ...first }] = group;
  const files = new Set(group.map(({ fact }) => fact)).size;
  const asFolder = folders.has(group[0]) && {
    reason: `The folder ${code(`${paths.dirname(claim.subject)}/`)} does not exist, and ${files} files in it are named here`,
    help: "Add the folder, or stop pointing into it.",
  };
  const confidence = group.some((member) => member.confidence === "certain") ? "certain" : first.confidence;
  return {
    proof: { ...first, ...asFolder, confidence },
    occurrences: group.map((member) => member.claim) as StaleFact["occurrences"],
    fix: correcting(group, confidence === "certain"),
  };
}
