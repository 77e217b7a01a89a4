import { cached } from "@audit/core";
import type { Change, Commit } from "./backend.ts";

/** One commit's change to one file. */
export interface FileEvent extends Change {
  commit: Commit;
}

/** The history of HEAD, indexed for lookups that need no further I/O. */
export class Log {
  /** Newest first, and each before its parents. */
  readonly commits: readonly Commit[];
  readonly #order = new Map<string, number>();
  readonly #events = new Map<string, FileEvent[]>();
  readonly #ancestors = new Map<string, Uint8Array>();
  #parents: number[][] | undefined;

  constructor(commits: readonly Commit[]) {
    this.commits = commits;
    commits.forEach((commit, index) => {
      this.#order.set(commit.id, index);
      for (const { path, before, after, alsoBefore } of commit.changes) {
        const events = this.#events.get(path) ?? cached(this.#events, path.normalize("NFC"), () => []);
        events.push({ commit, path, before, after, alsoBefore });
      }
    });
  }

  /** Every path that any commit has touched, with its accents composed. */
  get paths(): Iterable<string> {
    return this.#events.keys();
  }

  /** `undefined` for a commit that is not in the history of HEAD. */
  commit(id: string): Commit | undefined {
    return this.commits[this.#order.get(id) ?? -1];
  }

  /** A commit's place in `commits`. */
  rankOf({ id }: Commit): number {
    return this.#order.get(id) ?? this.commits.length;
  }

  /** What happened to a file, newest first. */
  eventsOf(path: string): readonly FileEvent[] {
    return this.#events.get(path) ?? this.#events.get(path.normalize("NFC")) ?? [];
  }

  /** Whether `ancestor` is `id` or in its history. */
  isAncestor(ancestor: string, id: string): boolean {
    return cached(this.#ancestors, id, () => this.#markAncestors(id))[this.#order.get(ancestor) ?? -1] === 1;
  }

  #markAncestors(id: string): Uint8Array {
    const marks = new Uint8Array(this.commits.length);
    this.#parents ??= this.commits.map(({ parents }) =>
      parents.map((parent) => this.#order.get(parent) ?? marks.length),
    );
    const parents = this.#parents;
    const start = this.#order.get(id) ?? marks.length;
    marks[start] = 1;
    for (let index = start; index < marks.length; index++) {
      if (!marks[index]) continue;
      for (const parent of parents[index] as number[]) marks[parent] = 1;
    }
    return marks;
  }
}
