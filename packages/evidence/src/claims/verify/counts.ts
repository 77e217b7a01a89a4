import { code, groupDigits, plural } from "@audit/core";
import type { Commit } from "@audit/repo";
import type { ClaimOf } from "../claim.ts";
import { commitEvidence, confirmed, type Judgement, NO_HISTORY, notCheckable, stale } from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";
import { linesOf, namesOfFile } from "./lines.ts";
import { matchesIn, readPath } from "./locate.ts";

type CountClaim = ClaimOf<"count">;

/** A file's length is given as a guide to its size, so a few lines either way leave it true. */
const LINE_SLACK = 0.1;
const ROUNDED_SLACK = 0.25;

const isNear = (claim: CountClaim, actual: number, slack: number): boolean =>
  Math.abs(actual - claim.count) <= Math.max(claim.unit === "lines" ? 1 : 0, claim.count * slack);
const stillHolds = (claim: CountClaim, actual: number): boolean =>
  isNear(claim, actual, claim.isRounded ? ROUNDED_SLACK : claim.unit === "lines" ? LINE_SLACK : 0);
/** Stricter: it has to show that the writer counted the same thing. */
const reproduces = (claim: CountClaim, actual: number): boolean =>
  isNear(claim, actual, claim.isRounded ? LINE_SLACK : 0);

const UNREPRODUCED = notCheckable("a recount does not give that figure for the time it was written");

export function verifyCount(claim: CountClaim, inquiry: Inquiry): Promise<Judgement> {
  return claim.unit === "lines" ? verifyLength(claim, inquiry) : verifyFileCount(claim, inquiry);
}

async function verifyLength(claim: CountClaim, inquiry: Inquiry): Promise<Judgement> {
  const lengthOf = (text: string): number => linesOf(text).length;
  const holding = matchesIn(inquiry.codebase.paths, readPath(claim.of, claim, inquiry)).find((file) => {
    const text = inquiry.read(file);
    return text !== undefined && stillHolds(claim, lengthOf(text));
  });
  if (holding) return confirmed(`${holding} is about that long`);

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const names = await namesOfFile(claim.of, claim, inquiry, hindsight);
  const file = names?.at(-1);
  const text = file && inquiry.read(file);
  if (!names || !file || text === undefined) return notCheckable("it is not plain which file is counted");
  if (stillHolds(claim, lengthOf(text))) return confirmed(`${file} is about that long`);
  const change = await hindsight.past.endOf(names, hindsight.moment, (old) => reproduces(claim, lengthOf(old)));
  return change ? drifted(claim, file, lengthOf(text), change.commit) : UNREPRODUCED;
}

async function verifyFileCount(claim: CountClaim, inquiry: Inquiry): Promise<Judgement> {
  const { paths } = inquiry.codebase;
  const [folder, another] = matchesIn(paths, readPath(claim.of, claim, inquiry)).filter(
    (path) => !paths.files.has(path),
  );
  if (!folder || another) return notCheckable("it is not plain which folder is counted");
  const methods = [
    (files: string[]) => files.length,
    (files: string[]) => files.filter((file) => !file.includes("/", folder.length + 1)).length,
  ];
  const present = paths.filesUnder(folder);
  if (methods.some((count) => stillHolds(claim, count(present)))) return confirmed(`${folder} holds that many`);

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  const known = past.filesAt(folder);
  const [committed, then] = [
    known.filter((file) => past.log.eventsOf(file)[0]?.after),
    known.filter((file) => past.blobAt(file, moment)),
  ];
  const counts = new Set(methods.filter((count) => reproduces(claim, count(then))).map((count) => count(committed)));
  const [actual] = counts;
  const change = known.flatMap((file) => past.eventsAfter(file, moment)).find(({ before, after }) => !before || !after);
  if (actual === undefined || !change) return UNREPRODUCED;
  return stillHolds(claim, actual)
    ? confirmed(`${folder} has that many committed`)
    : drifted(claim, `${folder}/`, actual, change.commit);
}

function drifted(claim: CountClaim, path: string, actual: number, commit: Commit): Judgement {
  const text = claim.subject.includes(",") ? groupDigits(actual) : String(actual);
  return stale({
    defect: "drifted-count",
    reason: `${code(path)} has ${plural(actual, claim.unit.slice(0, -1))}, not ${groupDigits(claim.count)}`,
    fact: `${path} ${claim.count}`,
    confidence: "certain",
    evidence: [commitEvidence(commit, "changed the count, which was right until then")],
    correction: { ...claim.digits, text, isProven: false },
  });
}
