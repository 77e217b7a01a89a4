import { cached, type Progress } from "@audit/core";
import type { Commit } from "@audit/repo";
import DataLoader from "dataloader";
import type { Codebase } from "./codebase.ts";
import { definitionOf, isSourceFile, searchFor, uses } from "./definitions.ts";
import { GRACE_MS, type Past } from "./past.ts";

/** Old blobs are dropped as soon as they are read, so this bounds the memory that a search takes. */
const BLOBS_AT_ONCE = 1500;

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

  async #searchWorkTree(wanted: readonly Wanted[]): Promise<string[][]> {
    const found = new Map(wanted.map((request) => [request, [] as string[]]));
    const open = new Map<string, Wanted[]>();
    for (const request of wanted) cached(open, request.name, () => []).push(request);

    const namesIn = searchFor(open.keys());
    const files = this.#codebase.paths.filesWhere(isSourceFile);
    const task = this.#progress("Reading the code", files.length);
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
    const namesIn = searchFor(definers.keys());
    const blobs = [...replacedSince(new Set(wanted.map(({ moment }) => moment)), past)];
    const task = this.#progress("Reading the history", blobs.length);
    for (let start = 0; start < blobs.length; start += BLOBS_AT_ONCE) {
      const batch = blobs.slice(start, start + BLOBS_AT_ONCE);
      const texts = await past.history.texts(batch.map(({ blob }) => blob));
      for (const { blob, file } of batch) {
        const text = texts.get(blob) ?? "";
        for (const name of namesIn(text)) if (definitionOf(name, text)) definers.get(name)?.add(file);
      }
      task.advance(batch.length);
    }
    task.finish();
    return wanted.map(({ name }) => [...(definers.get(name) ?? [])]);
  }
}

/** The versions of source files that were current at one of the moments, or soon after, and no longer are. */
function* replacedSince(moments: ReadonlySet<Commit>, past: Past): Generator<{ file: string; blob: string }> {
  const times = Array.from(moments, ({ date }) => date.getTime());
  for (const file of past.paths.filesWhere(isSourceFile)) {
    const events = past.log.eventsOf(file);
    for (const [index, { before, commit }] of events.entries()) {
      if (!before) continue;
      const from = (events[index + 1]?.commit.date.getTime() ?? 0) - GRACE_MS;
      const until = commit.date.getTime();
      if (times.some((time) => from <= time && time <= until)) yield { file, blob: before };
    }
  }
}
