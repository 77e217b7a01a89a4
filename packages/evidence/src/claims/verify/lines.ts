import { code } from "@audit/core";
import type { Claim, ClaimOf } from "../claim.ts";
import { definitionOf } from "../codebase/definitions.ts";
import { commitEvidence, confirmed, type Judgement, NO_HISTORY, notCheckable, stale } from "../judgement.ts";
import type { Hindsight, Inquiry } from "./inquiry.ts";
import { matchesIn, readPath } from "./locate.ts";

const MOST_CONTEXT = 12;
const NEARBY = 200;

export const linesOf = (text: string): string[] =>
  text
    .replace(/(?:\r\n?|\n)$/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

/** The one file that a path means, under each name it has had since the claim was written, oldest first. */
export async function namesOfFile(
  path: string,
  claim: Claim,
  inquiry: Inquiry,
  { past, moment }: Hindsight,
): Promise<string[] | undefined> {
  const reading = readPath(path, claim, inquiry);
  const [present, another] = matchesIn(inquiry.codebase.paths, reading).filter((match) =>
    inquiry.codebase.paths.files.has(match),
  );
  if (present) return another || reading.isForeign ? undefined : past.namesSince(present, moment);
  const [former, second] = matchesIn(past.paths, reading).filter((match) => past.blobAt(match, moment));
  const fate = former && !second ? await past.fate(former) : undefined;
  return fate?.path ? [...fate.moves.map(({ from }) => from), fate.path] : undefined;
}

/** The names from code that the sentence gives beside the line. */
function anchorsOf({ statement, at, path }: ClaimOf<"line">): string[] {
  const { document, start, end } = statement;
  const text = document.slice({ start: Math.max(start, at.start - NEARBY), end: Math.min(end, at.end + NEARBY) });
  const words = text
    .replaceAll(path, " ")
    .matchAll(/`([A-Za-z_]\w{2,})(?:\(\))?`|\b([A-Za-z]\w*(?:[a-z][A-Z]|_)\w+)|\b(\w{3,})\(/g);
  return [...new Set(Array.from(words, (match) => match.slice(1).join("")))];
}

const holds = (lines: readonly string[], name: string): boolean =>
  lines.some((line) => line.split(/[^\w$]+/).includes(name));

/** Where a line of `before` is in `after`, told from its copies by its neighbours. Both count from 0. */
function follow(before: readonly string[], line: number, after: readonly string[]): number | undefined {
  let places = after.flatMap((text, index) => (text === before[line] ? index : []));
  for (let reach = 1; places.length > 1 && reach <= MOST_CONTEXT; reach++) {
    for (const step of [reach, -reach]) {
      const agreeing = places.filter((place) => after[place + step] === before[line + step]);
      if (agreeing.length > 0) places = agreeing;
    }
  }
  return places.length === 1 ? places[0] : undefined;
}

export async function verifyLine(claim: ClaimOf<"line">, inquiry: Inquiry): Promise<Judgement> {
  const { first, last, digits } = claim;
  const anchors = anchorsOf(claim);
  const citedIn = (lines: readonly string[]): string[] => lines.slice(first - 1, last);
  for (const file of matchesIn(inquiry.codebase.paths, readPath(claim.path, claim, inquiry)).slice(0, 5)) {
    const cited = citedIn(linesOf(inquiry.read(file) ?? ""));
    const anchor = anchors.find((name) => holds(cited, name));
    if (anchor) return confirmed(`${anchor} is at ${file}:${first}`);
  }

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  if (past.history.isShallow && moment.parents.length === 0)
    return notCheckable("it may be older than this shallow clone");
  const names = await namesOfFile(claim.path, claim, inquiry, hindsight);
  const file = names?.at(-1);
  const [then, now] = [await past.text(past.blobAt(names?.[0] ?? "", moment)), file && inquiry.read(file)];
  if (!names || !then || !now) return notCheckable("the file cannot be compared with how it was");

  const [before, after] = [linesOf(then), linesOf(now)];
  const cited = citedIn(before);
  const isSame = (text: string): boolean => citedIn(linesOf(text)).join("\n") === cited.join("\n");
  if (cited.length > 0 && isSame(now)) return confirmed("the line is as it was when this was written");

  const anchor = anchors.find((name) => holds(cited, name));
  const offset = cited.findIndex((line) => (anchor ? holds([line], anchor) : /\w{3}.*\w{3}/.test(line)));
  if (offset < 0) return notCheckable("nothing at that line can be recognised");
  const followed = follow(before, first - 1 + offset, after);
  const place = followed ?? (anchor ? onlyPlaceOf(anchor, before[first - 1 + offset] ?? "", after) : undefined);
  if (place === undefined) return notCheckable("the line has been rewritten");
  const newFirst = Math.max(1, place - offset + 1);
  if (newFirst === first) return confirmed("the code still starts at that line");

  const change = await past.endOf(names, moment, isSame);
  if (!change) return notCheckable("the line moved in a change that is not committed");
  const end = last > first ? follow(before, last - 1, after) : undefined;
  const newLast = end !== undefined && end >= newFirst ? end + 1 : newFirst + last - first;
  const text = inSameForm(claim.at.source.slice(digits), [newFirst, newLast]);
  const isProven = anchor !== undefined && followed !== undefined && (last === first || end !== undefined);
  const cites = claim.subject.includes(claim.path) ? claim.subject : `${claim.path}:${claim.at.source.slice(digits)}`;
  return stale({
    defect: "moved-line",
    reason: `${anchor ? code(anchor) : "The code"} at ${code(cites)} is now at line ${text}`,
    fact: `${file}:${first}-${last}`,
    confidence: isProven ? "certain" : "likely",
    evidence: [commitEvidence(change.commit, `moved it from line ${first}; it is now at ${file}:${newFirst}`)],
    correction: { ...digits, text, isProven },
  });
}

/** For a line that was edited as it moved: the name's definition if that is what it was, or its only use. */
function onlyPlaceOf(name: string, oldLine: string, lines: readonly string[]): number | undefined {
  const wasDefinition = definitionOf(name, oldLine) !== undefined;
  const places = lines.flatMap((line, index) =>
    holds([line], name) && (!wasDefinition || definitionOf(name, line)) ? index : [],
  );
  return places.length === 1 ? places[0] : undefined;
}

function inSameForm(range: string, numbers: number[]): string {
  return range.replace(/\d+/g, () => String(numbers.shift()));
}
