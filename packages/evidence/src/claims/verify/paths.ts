import { type Confidence, code, type Evidence, nearMiss, paths } from "@audit/core";
import type { ClaimOf } from "../claim.ts";
import type { Past } from "../codebase/past.ts";
import { SPEAKS_OF_CHANGE } from "../find/stance.ts";
import {
  type Correction,
  commitEvidence,
  confirmed,
  IN_SUBMODULE,
  type Judgement,
  NO_HISTORY,
  type NotStale,
  notCheckable,
  type Stale,
  stale,
} from "../judgement.ts";
import { type Departure, departureOf, emptiedIn } from "./departure.ts";
import type { Hindsight, Inquiry } from "./inquiry.ts";
import { isInUnrelatedSample, matchesIn, type Reading, readPath } from "./locate.ts";
import { correctionOf } from "./path-correction.ts";

type PathClaim = ClaimOf<"path">;

const IGNORED: NotStale = { ...notCheckable("git ignores it, so it may be generated or local"), isOutOfSight: true };

/** Texts name these for what a tool would read, whether or not the project has one. */
const HOST_SETTINGS =
  /^(?:\.(?:claude|codex|cursor|gemini)(?:\/(?:skills|agents|commands|hooks|rules))?\/?|\.claude\/settings[\w.]*\.json|\.mcp\.json|\.env(?:\.local)?)$/;
const COMMON_NAME =
  /^(?:(?:index|main|mod|lib|__init__|setup|package|tsconfig|config|README|SKILL|CLAUDE|AGENTS|[\w-]+\.config)\.\w+|(?:src|lib|tests?|docs|scripts)\/)$/;
const FOR_ANY_PROJECT = /\/\.\w+\/(?:skills|agents|commands)\//;
const DATA = /\.(?:jsonl?|ya?ml|toml|md|txt|log|[ct]sv|db|sqlite3?|html|xml|png|pdf|env|gitkeep|keep)$/;
/** Git drops a folder with its last file, and these are empty whenever no work is under way. */
const IN_TRAY = /(?:^|\/)(?:plans|specs|drafts|inbox)$/;
const SCRATCH = /(?:^|\/)(?:logs|\.?te?mp|\.cache|coverage|test-results)(?:\/|$)|\.log$/;
const CODE_OR_PROSE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|rb|java|kt|swift|cs|cpp|php|sh|sql|mdx?)$|^\.github\/workflows\/./;

export async function verifyPath(claim: PathClaim, inquiry: Inquiry): Promise<Judgement> {
  const { codebase } = inquiry;
  const reading = readPath(claim.path, claim, inquiry);
  const direct = reading.exact.find(({ path }) => codebase.exists(path));
  if (direct) return confirmed(`${direct.path} exists`);

  const longer = matchesIn(codebase.paths, reading);
  const asShortened = longer[0] === undefined ? undefined : confirmed(`${longer[0]} exists`);
  if (reading.isForeign) return asShortened ?? { ...notCheckable("it is outside the repository"), isOutOfSight: true };
  if (asShortened && (claim.inTree || !/\/./.test(claim.path))) return asShortened;
  if (reading.exact.some(({ path }) => codebase.isIgnored(path))) return asShortened ?? IGNORED;

  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return asShortened ?? NO_HISTORY;
  const { past, moment } = hindsight;
  const existedThen = (path: string): boolean => past.filesAt(path).some((file) => past.blobAt(file, moment));
  const isExact = (path: string): boolean => reading.exact.some((exact) => exact.path === path);

  const known = [
    ...new Set([...matchesIn(past.paths, reading), ...(reading.tail ? past.paths.endingWith(reading.tail) : [])]),
  ].filter((path) => !claim.path.endsWith("/") || paths.basename(path) === paths.basename(paths.normalize(claim.path)));
  // A longer path that ends the same way excuses it, unless it was written in full and the longer one came later.
  const wasInFull = known.some((path) => isExact(path) && existedThen(path)) && !longer.some(existedThen);
  const isExplained = (path: string): boolean =>
    claim.at.source.text.includes(path.slice(0, -(reading.tail?.length ?? 0) - 1));
  if (asShortened && (!wasInFull || longer.some(isExplained))) return asShortened;

  const own = known.filter((path) => !longer.includes(path));
  const mayBeUnseen = own.some((path) => past.filesAt(path).some((file) => past.log.eventsOf(file)[0]?.after));
  const unseen = mayBeUnseen ? await codebase.unseen() : undefined;
  const kept = own.find((path) => codebase.exists(path) || past.filesAt(path).some((file) => unseen?.has(file)));
  if (kept) return confirmed(`${kept} is in the repository`);
  if (known.some((path) => codebase.isIgnored(path) || past.filesAt(path).every((file) => codebase.isIgnored(file))))
    return asShortened ?? IGNORED;

  if (known.some((path) => past.isBehindLink(path))) return asShortened ?? IN_SUBMODULE;

  const gone = own
    .filter((path) => isExact(path) || !claim.isTentative || claim.inTree || existedThen(path))
    .flatMap((path) => {
      const commit = emptiedIn(path, past);
      return commit ? { path, commit } : [];
    });
  const since = gone.filter(({ commit }) => past.isAfter(commit, moment));
  const written = since.filter(({ path }) => existedThen(path));
  const candidates = [written.filter(({ path }) => isExact(path)), written, since, gone].find(
    (list) => list.length > 0,
  );
  if (!candidates?.[0]) return asShortened ?? neverExisted(reading, inquiry);

  const departure = await departureOf(candidates[0].path, candidates[0].commit, past, codebase);
  if (asShortened && !departure.to) return asShortened;
  const isLooseFolder =
    !isExact(departure.from) && !reading.tail?.includes("/") && !past.paths.files.has(departure.from);
  const isSure = written.length > 0 && candidates.length === 1 && !isLooseFolder;
  const match = { existedThen: written.length > 0, isExact: isExact(departure.from) };
  let confidence = confidenceIn(claim, departure, hindsight, match);
  if (confidence !== "speculative" && (await isMadeAtRunTime(departure, past, inquiry))) confidence = "speculative";
  const proof = proofOf(claim, departure, confidence, correctionOf(claim, reading, departure, isSure));
  return confidence === "speculative"
    ? { ...notCheckable("the text may be telling history, or naming something else"), suspicion: proof }
    : proof;
}

/** Output and data are often committed for a while. Where the code still names the place, it may well fill it again. */
async function isMadeAtRunTime({ from, to }: Departure, past: Past, { codebase, names }: Inquiry): Promise<boolean> {
  // Git is told to ignore some of what is in it, so something still puts files there.
  if (!to && past.filesAt(from).some((file) => codebase.isIgnored(file))) return true;
  if (!past.filesAt(from).every((file) => DATA.test(file))) return false;
  // A folder that git kept only by a placeholder is one that gets filled.
  if (!to && past.filesAt(from).every((file) => /\.(?:git)?keep$/.test(file))) return true;
  if (SCRATCH.test(from) || (!to && IN_TRAY.test(from))) return true;
  const name = paths.basename(from);
  const isNested = name !== from;
  // Code often builds a path from its parts. A part tells something only where nothing else has that name.
  const isOnlyOne = codebase.paths.endingWith(name).length === 0 && (isNested || past.paths.files.has(from));
  const texts = [...(isNested ? [from] : []), ...(isOnlyOne ? [`"${name}"`, `'${name}'`] : [])];
  const except = to?.endsWith(`/${from}`) ? to : undefined;
  return (await Promise.all(texts.map((text) => names.spellerOf({ text, except })))).some(Boolean);
}

function neverExisted({ exact }: Reading, { codebase }: Inquiry): NotStale {
  const path = exact.at(-1)?.path ?? "";
  const folder = paths.join(codebase.root, paths.dirname(path));
  const siblings =
    codebase.paths.has(paths.dirname(path)) && codebase.workspace.kindOf(folder) === "folder"
      ? codebase.workspace.files.list(folder)
      : [];
  const similar = nearMiss(
    paths.basename(path),
    siblings.map(({ name }) => name),
  );
  const hint = similar ? `; ${paths.join(paths.dirname(path), similar)} has a similar name` : "";
  return notCheckable(`history has never held it${hint}`);
}

/** Whether the name is so common, or so loosely given, that the file which left may be only a namesake. */
function couldMeanAnother(claim: PathClaim, { from, to }: Departure, isExact: boolean): boolean {
  const { path, inTree } = claim;
  if (HOST_SETTINGS.test(path)) return true;
  // A skill or an agent is often written for any project, and every project has its `tests/`.
  // A bare document that it names is as often one that it writes.
  if (isExact)
    return (
      (COMMON_NAME.test(path) || (!to && /^[A-Z_]+\.md$/.test(path))) && FOR_ANY_PROJECT.test(claim.at.source.path)
    );
  if (isInUnrelatedSample(from, claim)) return true;
  const isBare = !paths.normalize(path).includes("/");
  return inTree !== undefined || (isBare && (COMMON_NAME.test(path) || (!to && !CODE_OR_PROSE.test(from))));
}

function confidenceIn(
  claim: PathClaim,
  departure: Departure,
  { past, moment }: Hindsight,
  match: { existedThen: boolean; isExact: boolean },
): Confidence {
  if (couldMeanAnother(claim, departure, match.isExact)) return "speculative";
  if (match.existedThen) return match.isExact ? "certain" : "likely";
  if (!match.isExact && claim.isTentative) return "speculative";
  if (past.isAfter(departure.commit, moment)) return "likely";
  // Whoever tells of a move names the new place or says that it moved. A full old path with neither is just out of date.
  const { document } = claim.statement;
  const { from, to = "", isProven, isSplit } = departure;
  const isTold = SPEAKS_OF_CHANGE.test(claim.statement.prose) || document.text.includes(isSplit ? `${to}/` : to);
  return match.isExact && from.includes("/") && (isProven || isSplit) && !isTold ? "likely" : "speculative";
}

function proofOf(
  claim: PathClaim,
  departure: Departure,
  confidence: Confidence,
  correction: Correction | undefined,
): Stale {
  const { from, to, steps, commit, isProven, isSplit } = departure;
  const [first = commitEvidence(commit, "deleted"), ...later]: Evidence[] = steps.map((step) =>
    commitEvidence(step.commit, step.what),
  );
  const was = paths.normalize(claim.path) === from ? "" : ` (${from})`;
  let what = to ? `${isProven ? "moved" : "seems to have moved"} to ${code(to)}` : "was deleted";
  if (isSplit) what = `was split into ${code(`${to}/`)}`;
  return stale({
    defect: to ? "moved-path" : "deleted-path",
    reason: `${code(claim.subject)}${was} ${what}`,
    // Spellings may match different steps of one chain of moves.
    fact: to ?? from,
    formerPath: from,
    confidence,
    evidence: [first, ...later],
    correction,
  });
}
