import { paths } from "@audit/core";
import type { Change, Commit } from "./backend.ts";
import type { FileEvent, Log } from "./log.ts";

export interface Move {
  commit: Commit;
  from: string;
  to: string;
  /** `name`: the contents could not be compared, and one added file has the same name. */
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

const MAX_CANDIDATES = 50;
const MIN_SIMILARITY = 0.5;
/** Two candidates this close are a copy or a split, which has no one right answer. */
const MIN_LEAD = 0.1;
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;

/** Follows each path from its last deletion, through chains of renames. Paths that were never deleted are left out. */
export async function followMoves(log: Log, from: readonly string[], readTexts: ReadTexts): Promise<Map<string, Fate>> {
  const fates = new Map<string, Fate>();
  let open: { fate: Fate; deletion: FileEvent }[] = [];
  for (const path of new Set(from)) {
    const deletion = log.eventsOf(path)[0];
    if (!deletion || deletion.after) continue;
    const fate = { moves: [] };
    fates.set(path, fate);
    open.push({ fate, deletion });
  }

  // One batch of reads for each link of the longest chain.
  while (open.length > 0) {
    const steps = open.map((step) => ({ ...step, candidates: candidatesFor(step.deletion) }));
    const toCompare = steps.filter(
      ({ deletion, candidates }) => candidates[0] && candidates[0].after !== deletion.before,
    );
    const texts = await readTexts(
      toCompare.flatMap(
        ({ deletion, candidates }) => [deletion.before, ...candidates.map(({ after }) => after)] as string[],
      ),
    );

    open = steps.flatMap(({ fate, deletion, candidates }) => {
      const { commit } = deletion;
      const successor = chooseSuccessor(deletion, candidates, texts);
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
      const next = later[0]?.after ? undefined : later.findLast((event) => !event.after);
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
): Pick<Move, "to" | "proof"> | undefined {
  const [first, second] = candidates;
  if (!first) return undefined;
  const tail = (change: Change | undefined): number => (change ? sharedTail(deletion.path, change.path) : -1);
  const standsOut = tail(first) > tail(second);
  if (first.after === deletion.before) return standsOut ? { to: first.path, proof: "identical" } : undefined;

  const old = texts.get(deletion.before ?? "");
  if (old === undefined || !texts.has(first.after ?? "")) {
    return standsOut && tail(first) > 0 ? { to: first.path, proof: "name" } : undefined;
  }
  const scored = candidates.map((change) => ({ change, score: similarity(old, texts.get(change.after ?? "") ?? "") }));
  const best = Math.max(...scored.map(({ score }) => score));
  const [winner, rival] = scored.filter(({ score }) => score >= MIN_SIMILARITY && score > best - MIN_LEAD);
  return winner && tail(winner.change) > tail(rival?.change) ? { to: winner.change.path, proof: "similar" } : undefined;
}

/** The share of the larger text, by length, that is in lines which both have. */
function similarity(a: string, b: string): number {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const [left, right] = [linesOf(a), linesOf(b)];
  const unused = new Map<string, number>();
  for (const line of left) unused.set(line, (unused.get(line) ?? 0) + 1);
  let shared = 0;
  for (const line of right) {
    const count = unused.get(line) ?? 0;
    if (count > 0) shared += line.length;
    unused.set(line, count - 1);
  }
  return shared / Math.max(1, left.join("").length, right.join("").length);
}
