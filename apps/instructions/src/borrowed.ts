// Skills, agents and rules are often copied from elsewhere, or install code. Their names match the project's history only by chance.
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

function makes(line: string, subject: string): boolean {
  const writes = line.endsWith(` ${subject}`) && /^(?:cp|touch|git checkout) |> \S+$/.test(line);
  return writes || line.startsWith(`ARG ${subject}=`) || line.startsWith(`ENV ${subject}=`);
}

/** Whether one of a text's code blocks writes a file, or sets a name, that the text is stale about. */
function isInstaller(claims: readonly JudgedClaim[]): boolean {
  const stale = claims.filter(({ verdict }) => verdict === "STALE").map(({ claim }) => claim);
  const document = stale[0]?.statement.document;
  if (!document) return false;
  const lines = document.blocksOf("code").flatMap((block) => block.lines.map((line) => document.slice(line).trim()));
  return stale.some(({ subject }) => lines.some((line) => makes(line, subject)));
}

/** Why the stale claims of a text prove nothing, if they do not. */
function doubtAbout(claims: readonly JudgedClaim[]): string | undefined {
  if (isAboutElsewhere(claims)) return "the text seems to be about another project";
  return isInstaller(claims) ? "the text installs what it speaks of" : undefined;
}

/** Turns what is stale in such a text into a suspicion. `mayBeBorrowed` holds the paths of the files to consider. */
export function doubtBorrowed(claims: readonly JudgedClaim[], mayBeBorrowed: ReadonlySet<string>): JudgedClaim[] {
  return [...groupBy(claims, ({ claim }) => claim.at.source.path)].flatMap(([path, own]): JudgedClaim[] => {
    const reason = mayBeBorrowed.has(path) && doubtAbout(own);
    if (!reason) return own;
    return own.map((entry) => {
      if (entry.verdict !== "STALE") return entry;
      const { claim, ...proof } = entry;
      return { claim, verdict: "NOT-CHECKABLE", reason, suspicion: { ...proof, confidence: "speculative" } };
    });
  });
}
