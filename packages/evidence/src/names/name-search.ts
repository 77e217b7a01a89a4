import { canDefine, definitionOf, isSourceFile, searchFor, uses } from "@audit/code";
import { cached, groupBy } from "@audit/core";
import type { Commit, Timeline, WorkTree } from "@audit/repo";
import DataLoader from "dataloader";

/** Old blobs are dropped as soon as they are read, so this bounds the memory that a search takes. */
const CHARACTERS_AT_ONCE = 16_000_000;
/** The size to expect of a file that has not been read yet. */
const USUAL_SIZE = 20_000;
/** A longer file is generated, and one version of it has to stand for all. */
const LONGEST_HANDWRITTEN = 500_000;
/** Notes are often written about work that is committed a little later. */
const GRACE_MS = 2 * 86_400_000;
/** How many old versions are read besides those that were current when the texts were written. */
const MOST_OTHER_VERSIONS = 1500;

interface Blob {
  file: string;
  blob: string;
}

interface Wanted {
  name: string;
  /** Goes on after the first use, for every file that defines the name. */
  definitions: boolean;
}

interface Former {
  name: string;
  moment: Commit;
  timeline: Timeline;
}

const searches = new WeakMap<WorkTree, NameSearch>();

/** Finds names in the code as it is and as it was. All the names that are asked for together cost one pass. */
export class NameSearch {
  readonly #tree: WorkTree;
  readonly #present = new DataLoader<Wanted, string[], string>(async (wanted) => this.#searchWorkTree(wanted), {
    cacheKeyFn: ({ name, definitions }) => `${name} ${definitions}`,
  });
  // The questions follow other answers from git, so they are given a moment to gather.
  readonly #former = new DataLoader<Former, string[], string>(searchPast, {
    cacheKeyFn: ({ name, moment }) => `${name} ${moment.id}`,
    batchScheduleFn: setImmediate,
  });

  static in(tree: WorkTree): NameSearch {
    const search = searches.get(tree) ?? new NameSearch(tree);
    searches.set(tree, search);
    return search;
  }

  private constructor(tree: WorkTree) {
    this.#tree = tree;
  }

  /** A source file that uses the name now, other than in a comment. */
  async userOf(name: string): Promise<string | undefined> {
    return (await this.#present.load({ name, definitions: false }))[0];
  }

  /** The source files that define the name now. */
  definersOf(name: string): Promise<string[]> {
    return this.#present.load({ name, definitions: true });
  }

  /** Files that once defined the name. Their versions at `moment` are all read, and the rest as far as time allows. */
  formerDefinersOf(name: string, moment: Commit, timeline: Timeline): Promise<string[]> {
    return this.#former.load({ name, moment, timeline });
  }

  #searchWorkTree(wanted: readonly Wanted[]): string[][] {
    const found = new Map(wanted.map((request) => [request, [] as string[]]));
    const open = new Map<string, Wanted[]>();
    for (const request of wanted) cached(open, request.name, () => []).push(request);

    const files = this.#tree.paths.list("source", isSourceFile);
    const namesIn = searchFor(open.keys());
    for (const file of files) {
      if (open.size === 0) break;
      const text = this.#tree.readNow(file) ?? "";
      for (const name of namesIn(text)) {
        if (!open.has(name) || !uses(name, text)) continue;
        const requests = open.get(name) ?? [];
        for (const request of requests)
          if (!request.definitions || definitionOf(name, text)) found.get(request)?.push(file);
        const remaining = requests.filter(({ definitions }) => definitions);
        if (remaining.length > 0) open.set(name, remaining);
        else open.delete(name);
      }
    }
    return [...found.values()];
  }
}

async function searchPast(wanted: readonly Former[]): Promise<string[][]> {
  const past = (wanted[0] as Former).timeline;
  const definers = new Map(wanted.map(({ name }) => [name, new Set<string>()]));
  const blobs = versionsToRead(new Set(wanted.map(({ moment }) => moment)), past);
  const namesIn = searchFor(definers.keys());
  const sizes = new Map<string, number>();
  const search = async (versions: readonly Blob[]): Promise<void> => {
    for (const batch of inBatches(versions, ({ file }) => sizes.get(file) ?? USUAL_SIZE)) {
      const texts = await past.texts(batch.map(({ blob }) => blob));
      for (const { blob, file } of batch) {
        const text = texts.get(blob) ?? "";
        if (texts.has(blob)) sizes.set(file, Math.max(text.length, sizes.get(file) ?? 0));
        for (const name of namesIn(text)) {
          const files = definers.get(name);
          if (!files?.has(file) && definitionOf(name, text)) files?.add(file);
        }
      }
    }
  };
  // One version of each file tells how large the others are.
  const byFile = [...groupBy(blobs, ({ file }) => file)];
  await search(byFile.map(([, [newest]]) => newest));
  await search(byFile.flatMap(([file, [, ...older]]) => ((sizes.get(file) ?? 0) > LONGEST_HANDWRITTEN ? [] : older)));
  return wanted.map(({ name }) => [...(definers.get(name) ?? [])]);
}

function* inBatches(blobs: readonly Blob[], sizeOf: (blob: Blob) => number): Generator<Blob[]> {
  let [batch, size]: [Blob[], number] = [[], 0];
  for (const blob of blobs) {
    batch.push(blob);
    size += sizeOf(blob);
    if (size < CHARACTERS_AT_ONCE) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** The replaced versions of source files that were current at one of the moments, and an even sample of the others. */
function versionsToRead(moments: ReadonlySet<Commit>, past: Timeline): Blob[] {
  const times = Array.from(moments, ({ date }) => date.getTime());
  const [current, others]: [Blob[], Blob[]] = [[], []];
  for (const file of past.paths.list("defining", canDefine)) {
    const events = past.changesOf(file);
    for (const [index, { before, commit }] of events.entries()) {
      if (!before) continue;
      const from = (events[index + 1]?.commit.date.getTime() ?? 0) - GRACE_MS;
      const wasCurrent =
        past.isUncommitted(commit) || times.some((time) => from <= time && time <= commit.date.getTime());
      (wasCurrent ? current : others).push({ file, blob: before });
    }
  }
  const stride = Math.ceil(others.length / MOST_OTHER_VERSIONS);
  return [...current, ...others.filter((_, index) => index % stride === 0)];
}
