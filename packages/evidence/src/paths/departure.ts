import { type Evidence, groupBy, paths } from "@audit/core";
import { type Commit, citeCommit, type Fate, type Step, type Timeline, withoutExtension } from "@audit/repo";
import { type Scope, type Unknown, unknown } from "../prover/kind.ts";
import { locate, type PathKey } from "./resolver.ts";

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

/** What became of the file or folder that a path named until a commit. */
export async function departureOf(key: PathKey, loss: Step, scope: Scope): Promise<Departure | Unknown> {
  const { workTree } = scope;
  const past = (await scope.timeline()) as Timeline;
  const [from = ""] = locate(key, loss.before);
  const files = past.filesAt(from);
  if (workTree.cannotSee(from) || files.some((file) => past.unseen.has(file)) || isBehindLink(from, past))
    return unknown("out-of-sight");
  if (
    workTree.mayBeBuilt(from, scope.page.document) ||
    files.every((file) => workTree.mayBeBuilt(file, scope.page.document))
  )
    return unknown("generated");

  const { commit } = loss;
  const folder = withoutExtension(from);
  // One piece may keep most of the text, or a namesake may appear elsewhere, but the file as a whole became the folder.
  if (folder !== from && workTree.paths.has(folder) && wasSplitInto(folder, commit, past))
    return {
      from,
      commit,
      to: folder,
      steps: [{ commit, what: `split into ${folder}/` }],
      isProven: false,
      isSplit: true,
    };

  const departure = past.paths.files.has(from) ? await ofFile(from, commit, past) : await ofFolder(from, commit, past);
  if (departure.to === undefined || workTree.has(departure.to)) return departure;
  return { ...departure, to: undefined };
}

export const evidenceOf = ({ steps }: Departure): Evidence[] =>
  steps.map(({ commit, what }) => citeCommit(commit, what));

/** Whether a folder on the way is now a submodule or a link, whose contents this history does not hold. */
export function isBehindLink(path: string, { log }: Timeline): boolean {
  return paths.ancestors(path).some((folder) => folder !== path && log.eventsOf(folder)[0]?.after !== undefined);
}

function wasSplitInto(folder: string, commit: Commit, past: Timeline): boolean {
  const isNew = (file: string): boolean => !past.log.eventsOf(file).some((event) => event.commit.date < commit.date);
  const pieces = commit.changes.filter(({ path, before }) => !before && path.startsWith(`${folder}/`));
  const name = paths.basename(folder);
  // `cart.ts` that is now `cart/cart.ts` has simply moved.
  const keptItsName = pieces.some(({ path }) => withoutExtension(path) === `${folder}/${name}`);
  return pieces.length > 1 && !keptItsName && past.filesAt(folder).every(isNew);
}

const isProven = ({ moves }: Fate): boolean => moves.every(({ proof }) => proof !== "name");

async function ofFile(from: string, commit: Commit, past: Timeline): Promise<Departure> {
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

async function ofFolder(from: string, commit: Commit, past: Timeline): Promise<Departure> {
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
