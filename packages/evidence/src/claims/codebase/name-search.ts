import { cached, groupBy, type Progress } from "@audit/core";
import type { Commit } from "@audit/repo";
import DataLoader from "dataloader";
import type { Codebase } from "./codebase.ts";
import { canDefine, definitionOf, isSourceFile, searchFor, uses, usesOf } from "./definitions.ts";
import { GRACE_MS, type Past } from "./past.ts";

/** Old blobs are dropped as soon as they are read, so this bounds the memory that a search takes. */
const CHARACTERS_AT_ONCE = 16_000_000;
/** The size to expect of a file that has not been read yet. */
const USUAL_SIZE = 20_000;
/** A longer file is generated, and one version of it has to stand for all. */
const LONGEST_HANDWRITTEN = 500_000;

interface Blob {
  file: string;
  blob: string;
}

/** A piece of a path, as code would write it. `except` is a longer path that ends the same way. */
interface Spelling {
  text: string;
  except?: string | undefined;
}

interface Wanted {
  name: string;
  /** Goes on after the first use, for every file that defines the name. */
  definitions: boolean;
}

/** Finds names in the code as it is and as it was. All the names that are asked for together cost one pass. */
export class NameSearch {
  readonly #codebase: Codebase;
  readonly #progress: Progress;
  readonly #present = new DataLoader<Wanted, string[], string>((wanted) => this.#searchWorkTree(wanted), {
    cacheKeyFn: ({ name, definitions }) => `${name} ${definitions}`,
  });
  readonly #former = new DataLoader<{ name: string; moment: Commit }, string[]>((wanted) => this.#searchPast(wanted));
  readonly #spelt = new DataLoader<Spelling, string | undefined>(async (wanted) => this.#searchSpellings(wanted));

  constructor(codebase: Codebase, progress: Progress) {
    this.#codebase = codebase;
    this.#progress = progress;
  }

  /** A source file that uses the name now. */
  async userOf(name: string): Promise<string | undefined> {
    return (await this.#present.load({ name, definitions: false }))[0];
  }

  /** The source files that define the name now. */
  definersOf(name: string): Promise<string[]> {
    return this.#present.load({ name, definitions: true });
  }

  /** Files that defined the name at about that moment, and have changed since. */
  formerDefinersOf(name: string, moment: Commit): Promise<string[]> {
    return this.#former.load({ name, moment });
  }

  /** A source file that spells out a path, other than in a comment. */
  spellerOf(spelling: Spelling): Promise<string | undefined> {
    return this.#spelt.load(spelling);
  }

  #searchSpellings(wanted: readonly Spelling[]): (string | undefined)[] {
    const open = groupBy(wanted, ({ text }) => text);
    const found = new Map<Spelling, string>();
    for (const file of this.#codebase.paths.filesWhere(canDefine)) {
      const code = this.#codebase.read(file) ?? "";
      for (const [text, spellings] of open) {
        for (const { lead } of usesOf(text, code)) {
          for (const spelling of spellings)
            if (!(spelling.except && (lead + text).endsWith(spelling.except))) found.set(spelling, file);
        }
      }
    }
    return wanted.map((spelling) => found.get(spelling));
  }

  async #searchWorkTree(wanted: readonly Wanted[]): Promise<string[][]> {
    const found = new Map(wanted.map((request) => [request, [] as string[]]));
    const open = new Map<string, Wanted[]>();
    for (const request of wanted) cached(open, request.name, () => []).push(request);

    const files = this.#codebase.paths.filesWhere(isSourceFile);
    const task = this.#progress("Reading the code", files.length);
    const namesIn = searchFor(open.keys());
    for (const file of files) {
      if (open.size === 0) break;
      task.advance();
      const text = this.#codebase.read(file) ?? "";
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
    task.finish();
    return [...found.values()];
  }

  async #searchPast(wanted: readonly { name: string; moment: Commit }[]): Promise<string[][]> {
    const past = (await this.#codebase.past()) as Past;
    const definers = new Map(wanted.map(({ name }) => [name, new Set<string>()]));
    const blobs = [...replacedSince(new Set(wanted.map(({ moment }) => moment)), past)];
    const task = this.#progress("Reading the history", blobs.length);
    const namesIn = searchFor(definers.keys());
    const sizes = new Map<string, number>();
    const search = async (versions: readonly Blob[]): Promise<void> => {
      for (const batch of inBatches(versions, ({ file }) => sizes.get(file) ?? USUAL_SIZE)) {
        const texts = await past.history.texts(batch.map(({ blob }) => blob));
        for (const { blob, file } of batch) {
          const text = texts.get(blob) ?? "";
          if (texts.has(blob)) sizes.set(file, Math.max(text.length, sizes.get(file) ?? 0));
          for (const name of namesIn(text)) {
            const files = definers.get(name);
            if (!files?.has(file) && definitionOf(name, text)) files?.add(file);
          }
        }
        task.advance(batch.length);
      }
    };
    // One version of each file tells how large the others are.
    const byFile = [...groupBy(blobs, ({ file }) => file)];
    await search(byFile.map(([, [newest]]) => newest));
    await search(byFile.flatMap(([file, [, ...older]]) => ((sizes.get(file) ?? 0) > LONGEST_HANDWRITTEN ? [] : older)));
    task.finish();
    return wanted.map(({ name }) => [...(definers.get(name) ?? [])]);
  }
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

/** The versions of source files that were current at one of the moments, or soon after, and no longer are. */
function* replacedSince(moments: ReadonlySet<Commit>, past: Past): Generator<Blob> {
  const times = Array.from(moments, ({ date }) => date.getTime());
  for (const file of past.paths.filesWhere(canDefine)) {
    const events = past.log.eventsOf(file);
    for (const [index, { before, commit }] of events.entries()) {
      if (!before) continue;
      const from = (events[index + 1]?.commit.date.getTime() ?? 0) - GRACE_MS;
      const until = commit.date.getTime();
      if (times.some((time) => from <= time && time <= until)) yield { file, blob: before };
    }
  }
}
