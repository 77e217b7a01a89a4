import { groupBy, paths } from "@audit/core";
import type { Commit, Fate } from "@audit/repo";
import type { Codebase } from "../codebase/codebase.ts";
import type { Past } from "../codebase/past.ts";
import { withoutExtension } from "../codebase/path-index.ts";

/** Enough of a folder's files to tell where it went. */
const SAMPLE = 60;

/** How a file or folder left its path. */
export interface Departure {
  from: string;
  /** The commit that left nothing there. */
  commit: Commit;
  /** Where it is now, unless it was deleted. */
  to: string | undefined;
  /** Each step on the way, oldest first. */
  steps: { commit: Commit; what: string }[];
  /** The contents show that `to` is the same thing. */
  isProven: boolean;
  /** It was a file, and `to` is the folder of its pieces. */
  isSplit?: boolean;
}

/** The commit that last emptied a path. `undefined` while history still has something there. */
export function emptiedIn(path: string, past: Past): Commit | undefined {
  const last = past.filesAt(path).map((file) => past.log.eventsOf(file)[0]);
  if (past.paths.files.has(path) && last[0]?.after) return undefined;
  const deletions = last.flatMap((event) => (event && !event.after ? event.commit : []));
  return deletions.reduce<Commit | undefined>(
    (newest, commit) => (newest && newest.date >= commit.date ? newest : commit),
    undefined,
  );
}

export async function departureOf(from: string, commit: Commit, past: Past, codebase: Codebase): Promise<Departure> {
  const folder = withoutExtension(from);
  // One piece may keep most of the text, or a namesake may appear elsewhere, but the file as a whole became the folder.
  if (folder !== from && codebase.paths.has(folder) && wasSplitInto(folder, commit, past))
    return {
      from,
      commit,
      to: folder,
      steps: [{ commit, what: `split into ${folder}/` }],
      isProven: false,
      isSplit: true,
    };

  const departure = past.paths.files.has(from) ? await ofFile(from, commit, past) : await ofFolder(from, commit, past);
  if (departure.to === undefined || codebase.exists(departure.to)) return departure;
  return { ...departure, to: undefined };
}

function wasSplitInto(folder: string, commit: Commit, past: Past): boolean {
  const isNew = (file: string): boolean => !past.log.eventsOf(file).some((event) => event.commit.date < commit.date);
  const pieces = commit.changes.filter(({ path, before }) => !before && path.startsWith(`${folder}/`));
  const name = paths.basename(folder);
  // `cart.ts` that is now `cart/cart.ts` has simply moved.
  const keptItsName = pieces.some(({ path }) => withoutExtension(path) === `${folder}/${name}`);
  return pieces.length > 1 && !keptItsName && past.filesAt(folder).every(isNew);
}

const isProven = ({ moves }: Fate): boolean => moves.every(({ proof }) => proof !== "name");

async function ofFile(from: string, commit: Commit, past: Past): Promise<Departure> {
  const fate = (await past.fate(from)) ?? { moves: [], deletedIn: commit };
  const steps = fate.moves.map((move) => ({ commit: move.commit, what: `moved to ${move.to}` }));
  if (!fate.deletedIn) return { from, commit, to: fate.path, steps, isProven: isProven(fate) };

  // A file that was rewritten as it moved is known only by its name.
  const name = paths.basename(fate.moves.at(-1)?.to ?? from);
  const namesakes = fate.deletedIn.changes.filter(({ path }) => paths.basename(path) === name);
  const added = namesakes.length === 2 ? namesakes.find(({ before }) => !before)?.path : undefined;
  const to = added && ((await past.fate(added))?.path ?? added);
  steps.push({ commit: fate.deletedIn, what: added ? `deleted, while ${added} was added` : "deleted" });
  return { from, commit, to, steps, isProven: false };
}

async function ofFolder(from: string, commit: Commit, past: Past): Promise<Departure> {
  const last = past.filesAt(from).filter((file) => past.log.eventsOf(file)[0]?.commit === commit);
  const sample = last.filter((_, index) => index % Math.ceil(last.length / SAMPLE) === 0);
  const fates = await Promise.all(sample.map((file) => past.fate(file)));
  const survivors = fates.flatMap((fate, index) => {
    const inside = (sample[index] as string).slice(from.length);
    if (!fate?.path) return [];
    return { fate, folder: fate.path.endsWith(inside) ? fate.path.slice(0, -inside.length) : undefined };
  });
  const [to, together = []] =
    [...groupBy(survivors, ({ folder }) => folder)]
      .filter(([folder]) => folder)
      .sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (!to || together.length * 2 <= survivors.length || together.length * 3 < sample.length) {
    const what = survivors.length > 0 ? `emptied; one of its files is now ${survivors[0]?.fate.path}` : "deleted";
    return { from, commit, to: undefined, steps: [{ commit, what }], isProven: false };
  }
  const isWhole =
    survivors.every(({ folder }) => folder === to || folder === undefined) && together.length * 2 > sample.length;
  const steps = [{ commit, what: `moved; its files are now in ${to}/` }];
  return { from, commit, to, steps, isProven: isWhole && together.some(({ fate }) => isProven(fate)) };
}
