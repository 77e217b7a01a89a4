// Skills, agents and rules are often copied from elsewhere, or install code. Their names match the project's history only by chance.
import { groupBy, paths, type SourceText } from "@audit/core";
import type { JudgedClaim } from "@audit/evidence";
import { isStrayPage } from "@audit/platform";
import { bundleOf, type InstructionPath } from "./locate.ts";

const PORTABLE = ["helper", "cursor-rule"];
const SAMPLES = /\/skills\/.*[/_-](?:examples?|samples?|templates?|how[-_]to[-_]use)(?:\.md$|\/)/i;
const SOURCE_FOLDER =
  /^(?:src|lib|app|apps|main|java|kotlin|internal|pkg|packages|backend|frontend|server|client|web|api|\.github|workflows)$/;
const NEARBY = 120;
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
function doubtAbout(
  claims: readonly JudgedClaim[],
  { path }: InstructionPath,
  skill: SourceText | undefined,
): string | undefined {
  if (SAMPLES.test(path)) return "the text is a page of examples";
  if (/\/skills\/[^/]+-workspace\/(?!SKILL\.md$)[^/]+$/.test(path))
    return "the text is a result of a skill's evaluation";
  if (skill && isStrayPage(path, skill)) return "its skill never names the page";
  if (isAboutElsewhere(claims)) return "the text seems to be about another project";
  return isInstaller(claims) ? "the text installs what it speaks of" : undefined;
}

/** A skill teaches a subject as often as it describes the project, so only a path in full is surely the project's. */
function isLoose(entry: JudgedClaim, { owner }: InstructionPath, repository: string): boolean {
  const { claim } = entry;
  if (entry.verdict !== "STALE" || claim.kind !== "path" || !entry.formerPath) return false;
  const former = paths.join(repository, entry.formerPath);
  const bases = [repository, owner, paths.dirname(claim.at.source.path)];
  const isInFull = /\/./.test(claim.path) && bases.some((base) => paths.join(base, claim.path) === former);
  // With the new place beside it, the old one is only another place to look.
  const nearby = claim.at.source.text.slice(Math.max(0, claim.at.start - NEARBY), claim.at.end + NEARBY);
  return !isInFull || claim.inTree !== undefined || (entry.defect === "moved-path" && nearby.includes(entry.fact));
}

/** A shortened path proves little when the text never names the folder that it was matched in. */
function isMatchedByChance(entry: JudgedClaim): boolean {
  const { claim } = entry;
  if (entry.verdict !== "STALE" || claim.kind !== "path") return false;
  const written = paths.normalize(claim.path);
  const former = entry.formerPath ?? "";
  if (!former.endsWith(`/${written}`)) return false;
  const folder = former
    .slice(0, -written.length - 1)
    .split("/")
    .findLast((name) => !SOURCE_FOLDER.test(name));
  const { path, text } = claim.at.source;
  return folder !== undefined && !path.includes(`/${folder}/`) && !text.includes(`${folder}/`);
}

/** Line numbers and lengths drift with every edit. Only a line that is cited for a named thing, in a file that always loads, is kept up. */
function isIncidental(entry: JudgedClaim, { kind }: InstructionPath): boolean {
  const { claim } = entry;
  if (claim.kind === "count") return claim.unit === "lines";
  return (
    entry.verdict === "STALE" && entry.defect === "moved-line" && (kind === "helper" || entry.confidence !== "certain")
  );
}

function doubtOver(entry: JudgedClaim, file: InstructionPath, repository: string): string | undefined {
  if (isIncidental(entry, file)) return "such a figure is seldom meant to be kept up";
  if (isMatchedByChance(entry)) return "the text may mean a path in another folder";
  if (entry.claim.kind === "pull-request" && file.kind === "helper") return "the number may be part of a sample";
  // Without a successor in the code, the name may have left with a library that the text goes on teaching.
  const isUnplaced = entry.verdict === "STALE" && entry.defect === "removed-symbol" && !entry.correction;
  if (isUnplaced && (PORTABLE.includes(file.kind) || entry.claim.isTentative))
    return "the text may mean a name of some library or tool";
  const isDoubtful = file.kind === "helper" && isLoose(entry, file, repository);
  return isDoubtful ? "the text may mean a file of that name in any project" : undefined;
}

/** Turns what is stale in such a text, or only in passing, into a suspicion. */
export function doubtBorrowed(
  claims: readonly JudgedClaim[],
  files: readonly (InstructionPath & { document: SourceText })[],
  repository: string,
): JudgedClaim[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return [...groupBy(claims, ({ claim }) => claim.at.source.path)].flatMap(([path, own]): JudgedClaim[] => {
    const file = byPath.get(path);
    if (!file) return own;
    const doubt = PORTABLE.includes(file.kind)
      ? doubtAbout(own, file, byPath.get(`${bundleOf(path)}/SKILL.md`)?.document)
      : undefined;
    return own.map((entry) => {
      const reason = doubt ?? doubtOver(entry, file, repository);
      if (entry.verdict !== "STALE" || !reason) return entry;
      const { claim, ...proof } = entry;
      return { claim, verdict: "NOT-CHECKABLE", reason, suspicion: { ...proof, confidence: "speculative" } };
    });
  });
}
