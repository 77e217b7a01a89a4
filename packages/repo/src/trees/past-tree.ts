import type { ParsedFiles } from "./parsed.ts";
import { PastIndex } from "./past-index.ts";
import { PathIndex } from "./path-index.ts";
import type { Parser, Tree } from "./tree.ts";

export interface BlobReader {
  root: string;
  parsed: ParsedFiles;
  text(blob: string | undefined): Promise<string | undefined>;
}

/** Files as git holds them. `blobOf` gives the version of each of `files`, or `undefined` where there was none. */
export class PastTree implements Tree {
  readonly root: string;
  readonly isCurrent = false;
  readonly #reader: BlobReader;
  readonly #files: readonly string[] | PathIndex;
  readonly #blobOf: (file: string) => string | undefined;
  #paths: PathIndex | undefined;

  constructor(reader: BlobReader, files: readonly string[] | PathIndex, blobOf: (file: string) => string | undefined) {
    this.root = reader.root;
    this.#reader = reader;
    this.#files = files;
    this.#blobOf = blobOf;
  }

  get paths(): PathIndex {
    const files = this.#files;
    this.#paths ??=
      files instanceof PathIndex ? new PastIndex(files, this.#blobOf) : new PathIndex(files.filter(this.#blobOf));
    return this.#paths;
  }

  has(path: string): boolean {
    return this.#blobOf(path) !== undefined || this.paths.has(path);
  }

  read(file: string): Promise<string | undefined> {
    return this.#reader.text(this.#blobOf(file));
  }

  parse<Parsed>(file: string, parser: Parser<Parsed>): Promise<Parsed | undefined> {
    return this.#reader.parsed.get(file, this.#blobOf(file) ?? "", parser, async () => {
      const text = await this.read(file);
      return text === undefined ? undefined : parser(file, text);
    });
  }
}
