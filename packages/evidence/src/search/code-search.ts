import { keyWordOf, uses, wordsOf } from "@audit/code";
import { cached } from "@audit/core";
import type { WorkTree } from "@audit/repo";
import DataLoader from "dataloader";
import { sourceFilesIn } from "./file-lists.ts";

type Test = (file: string, text: string) => unknown;

interface Query {
  /** A file must hold one of these. */
  phrases: readonly string[];
  accepts: Test;
  /** Goes on after the first file. */
  isAll: boolean;
}

/** Things to look for, by a word that any text which holds one of their phrases must have. */
export class ByWord<Wanted extends { phrases: readonly string[] }> {
  readonly #byWord = new Map<number | undefined, Set<Wanted>>();

  constructor(all: Iterable<Wanted>) {
    for (const wanted of all)
      for (const phrase of wanted.phrases) cached(this.#byWord, keyWordOf(phrase), () => new Set()).add(wanted);
  }

  /** Those that a text with these words may hold. */
  among(words: Int32Array): Set<Wanted> {
    const possible = new Set(this.#byWord.get(undefined));
    for (let index = 0; index < words.length; index++) {
      const sharing = this.#byWord.get(words[index]);
      if (sharing) for (const wanted of sharing) possible.add(wanted);
    }
    return possible;
  }

  delete(wanted: Wanted): void {
    for (const word of wanted.phrases.map(keyWordOf)) {
      const sharing = this.#byWord.get(word);
      if (sharing?.delete(wanted) && sharing.size === 0) this.#byWord.delete(word);
    }
  }

  get isEmpty(): boolean {
    return this.#byWord.size === 0;
  }
}

/** Finds phrases in the source files of a work tree. Each file's words are noted once, and it is read again only for a hit. */
export class CodeSearch {
  /** The length of all the files that were read so far. */
  characters = 0;
  readonly #tree: WorkTree;
  readonly #words = new Map<string, Int32Array>();
  readonly #users = new Map<string, Promise<string | undefined>>();
  readonly #queries = new DataLoader<Query, string[]>(async (queries) => this.#answer(queries), {
    cache: false,
    batchScheduleFn: setImmediate,
  });

  static in(tree: WorkTree): CodeSearch {
    return tree.once(CodeSearch.#open);
  }

  static #open = (tree: WorkTree): CodeSearch => new CodeSearch(tree);

  private constructor(tree: WorkTree) {
    this.#tree = tree;
  }

  /** A file that uses a name, other than in a comment. */
  userOf(name: string): Promise<string | undefined> {
    return cached(this.#users, name, () => this.first(name, (_file, text) => uses(name, text)));
  }

  async first(phrase: string, accepts: Test): Promise<string | undefined> {
    return (await this.#queries.load({ phrases: [phrase], accepts, isAll: false }))[0];
  }

  all(phrases: readonly string[], accepts: Test): Promise<string[]> {
    return this.#queries.load({ phrases, accepts, isAll: true });
  }

  #answer(queries: readonly Query[]): string[][] {
    const found = new Map(queries.map((query) => [query, [] as string[]]));
    const open = new ByWord(queries);
    for (const file of sourceFilesIn(this.#tree.paths)) {
      if (open.isEmpty) break;
      let text: string | undefined;
      const words = cached(this.#words, file, () => {
        text = this.#tree.readNow(file) ?? "";
        this.characters += text.length;
        return wordsOf(text);
      });
      for (const query of open.among(words)) {
        text ??= this.#tree.readNow(file) ?? "";
        if (!query.accepts(file, text)) continue;
        found.get(query)?.push(file);
        if (!query.isAll) open.delete(query);
      }
    }
    return [...found.values()];
  }
}
