import { groupBy, paths } from "@audit/core";
import type { Change, Commit } from "./backend.ts";
import { countWords, overlapOf, substanceOf } from "./likeness.ts";
import type { FileEvent, Log } from "./log.ts";

export interface Move {
  commit: Commit;
  from: string;
  to: string;
  /** `name` proves nothing: one added file has the same name or the same few words, or the contents cannot be compared. */
  proof: "identical" | "similar" | "name";
}

/** What became of a file that is no longer at its path. */
export interface Fate {
  /** Oldest first. */
  moves: Move[];
  /** Where it is at HEAD, unless it was deleted. */
  path?: string;
  deletedIn?: Commit;
}

type ReadTexts = (blobs: readonly string[]) => Promise<Map<string, string>>;

const MAX_CANDIDATES = 20;
const MIN_SIMILARITY = 0.5;
const MOST_GROWTH = 3;
/** Room for a licence header or imports, which do not count. */
const SLACK = 1000;
/** Two candidates this close are a copy or a split, which has no one right answer. */
const MIN_LEAD = 0.1;
/** With fewer different words, two files can be the same by chance. */
const FEWEST_WORDS = 4;
/** With this many they cannot, whatever became of the files around them. */
const AMPLE_WORDS = 25;
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;

/** Follows each path from its last deletion, through chains of renames. Paths that were never deleted are left out. */
export async function followMoves(
  log: Log,
  from: readonly string[],
  readTexts: ReadTexts,
  isPresent = (path: string): boolean => log.eventsOf(path)[0]?.after !== undefined,
): Promise<Map<string, Fate>> {
  const fates = new Map<string, Fate>();
  let open: { fate: Fate; deletion: FileEvent }[] = [];
  for (const path of new Set(from)) {
    // A branch may edit a file after another has moved it.
    const deletion = isPresent(path) ? undefined : log.eventsOf(path).find(({ after }) => !after);
    if (!deletion) continue;
    const fate = { moves: [] };
    fates.set(path, fate);
    open.push({ fate, deletion });
  }

  let byName: Map<string, string[]> | undefined;
  const namesakes = (path: string): readonly string[] => {
    byName ??= groupBy([...log.paths], paths.basename);
    return byName.get(paths.basename(path).normalize("NFC")) ?? [];
  };

  // One batch of reads for each link of the longest chain.
  while (open.length > 0) {
    const steps = open.map((step) => ({ ...step, candidates: candidatesFor(step.deletion) }));
    const toCompare = steps.filter(({ candidates }) => candidates.length > 0);
    const texts = await readTexts(
      toCompare.flatMap(
        ({ deletion, candidates }) => [deletion.before, ...candidates.map(({ after }) => after)] as string[],
      ),
    );

    open = steps.flatMap(({ fate, deletion, candidates }) => {
      const { commit } = deletion;
      const successor = chooseSuccessor(deletion, candidates, texts, log, namesakes);
      if (!successor) {
        fate.deletedIn = commit;
        return [];
      }
      fate.moves.push({ commit, from: deletion.path, ...successor });
      const events = log.eventsOf(successor.to);
      const later = events.slice(
        0,
        events.findIndex((event) => event.commit === commit),
      );
      // A file that was deleted and put back is still there.
      const next = isPresent(successor.to) ? undefined : later.findLast((event) => !event.after);
      if (!next) fate.path = successor.to;
      return next ? [{ fate, deletion: next }] : [];
    });
  }
  return fates;
}

const sameName = (a: string, b: string): boolean => paths.basename(a) === paths.basename(b);
const stemOf = (path: string): string => path.slice(0, path.length - paths.extname(path).length);

/** How many trailing segments two paths share: when a folder moves, the right file shares the most. */
function sharedTail(a: string, b: string): number {
  const [left, right] = [a.split("/").reverse(), b.split("/").reverse()];
  const differs = left.findIndex((segment, index) => segment !== right[index]);
  return differs < 0 ? left.length : differs;
}

/** The files added by the deleting commit that could be the same file, likeliest first. */
function candidatesFor({ commit, path, before }: FileEvent): Change[] {
  const added = commit.changes.filter((change) => !change.before);
  const likeliestFirst = (changes: Change[]): Change[] =>
    changes
      .map((change) => ({ change, rank: sharedTail(path, change.path) + Number(stemOf(path) === stemOf(change.path)) }))
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MAX_CANDIDATES)
      .map(({ change }) => change);

  const isEmpty = EMPTY_BLOB.test(before ?? "");
  const identical = added.filter((change) => change.after === before && (!isEmpty || sameName(path, change.path)));
  if (identical.length > 0 || isEmpty) return likeliestFirst(identical);

  // An added file that is plainly the successor of another deleted file is not this one's.
  const others = commit.changes.filter((change) => !change.after && change.path !== path);
  const takenBlobs = new Set(others.map((other) => other.before));
  const takenNames = new Set(others.map((other) => paths.basename(other.path)));
  return likeliestFirst(
    added.filter(
      (change) =>
        !takenBlobs.has(change.after) &&
        (sameName(path, change.path) ||
          stemOf(path) === stemOf(change.path) ||
          (paths.extname(path) === paths.extname(change.path) && !takenNames.has(paths.basename(change.path)))),
    ),
  );
}

function chooseSuccessor(
  deletion: FileEvent,
  candidates: Change[],
  texts: Map<string, string>,
  log: Log,
  namesakes: (path: string) => readonly string[],
): Pick<Move, "to" | "proof"> | undefined {
  const match = closestTo(deletion, candidates, texts);
  if (!match) return undefined;
  const { to, words } = match;
  const proof = to.after === deletion.before ? "identical" : "similar";
  const isOwnText = words >= FEWEST_WORDS && !isSharedText(deletion, namesakes(deletion.path), log);
  if (isOwnText && words >= AMPLE_WORDS) return { to: to.path, proof };
  const folder = fateOfFolder(deletion, to.path, log);
  const isProven =
    (isOwnText && folder !== "was replaced") || (folder === "went along" && (words > 0 || proof === "identical"));
  if (isProven) return { to: to.path, proof };
  const isAlike = sameName(deletion.path, to.path) || (proof === "identical" && words > 0);
  return isAlike && (isOwnText || folder !== "was replaced") ? { to: to.path, proof: "name" } : undefined;
}

/** The one candidate that is most like the deleted file, and how many words of substance they share. */
function closestTo(
  deletion: FileEvent,
  candidates: Change[],
  texts: Map<string, string>,
): { to: Change; words: number } | undefined {
  const [first, second] = candidates;
  if (!first) return undefined;
  const tail = (change: Change | undefined): number => (change ? sharedTail(deletion.path, change.path) : -1);
  const standsOut = tail(first) > tail(second);
  const linesOf = (blob = ""): string[] => substanceOf(deletion.path, texts.get(blob) ?? "");
  const old = linesOf(deletion.before);
  const isReadable = texts.has(deletion.before ?? "") && texts.has(first.after ?? "");
  // A picture, or a file too large for a partial clone, is nobody's boilerplate.
  if (first.after === deletion.before)
    return standsOut ? { to: first, words: isReadable ? countWords(old) : AMPLE_WORDS } : undefined;
  if (!isReadable) return standsOut && tail(first) > 0 ? { to: first, words: 0 } : undefined;

  // A file of a very different length cannot share enough.
  const lengthOf = (blob = ""): number => texts.get(blob)?.length ?? 0;
  const isComparable = ({ after }: Change): boolean =>
    Math.abs(Math.log((lengthOf(after) + SLACK) / (lengthOf(deletion.before) + SLACK))) < Math.log(MOST_GROWTH);
  const scored = candidates
    .filter(isComparable)
    .map((change) => ({ change, ...overlapOf(old, linesOf(change.after)) }));
  const best = Math.max(...scored.map(({ share }) => share));
  const [winner, rival] = scored.filter(({ share }) => share >= MIN_SIMILARITY && share > best - MIN_LEAD);
  return winner && tail(winner.change) > tail(rival?.change)
    ? { to: winner.change, words: countWords(winner.lines) }
    : undefined;
}

/** A file's blob just before a commit. */
function blobBefore(commit: Commit, path: string, log: Log): string | undefined {
  return log.eventsOf(path).find((event) => event.commit !== commit && event.commit.date <= commit.date)?.after;
}

/** Whether another file of the same name had the very same text, as a scaffold's files do. */
function isSharedText({ path, before, commit }: FileEvent, namesakes: readonly string[], log: Log): boolean {
  // The log lists paths with composed accents, and a commit spells them as they were saved.
  const own = path.normalize("NFC");
  return namesakes.some((other) => other !== own && blobBefore(commit, other, log) === before);
}

/**
 * What became of the rest of a file's folder in the commit that seems to move the file to another. It "was replaced"
 * when nothing is left of it, and none of it is in the other folder.
 */
function fateOfFolder({ path, commit }: FileEvent, to: string, log: Log): "went along" | "was replaced" | undefined {
  const [from, into] = [`${paths.dirname(path)}/`, `${paths.dirname(to)}/`];
  const left = commit.changes.filter((change) => !change.after && change.path !== path && change.path.startsWith(from));
  if (from === into || left.length === 0) return undefined;
  const added = new Map(commit.changes.flatMap((change) => (change.before ? [] : [[change.path, change.after]])));
  const counterpartOf = (change: Change): string | undefined => added.get(into + change.path.slice(from.length));
  const along = left.filter(
    (change) => counterpartOf(change) === change.before && !EMPTY_BLOB.test(change.before ?? ""),
  );
  if (along.length * 2 > left.length) return "went along";
  if (left.some(counterpartOf)) return undefined;
  const folder = from.normalize("NFC");
  const held = [...log.paths].filter((other) => other.startsWith(folder) && blobBefore(commit, other, log));
  return held.length <= left.length + 1 ? "was replaced" : undefined;
}
