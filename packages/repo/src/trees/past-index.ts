import { type FileSet, PathIndex } from "./path-index.ts";

/** The paths of one commit, as a view of all that there ever were. Few are asked about, so none is listed ahead. */
export class PastIndex extends PathIndex {
  override readonly files: FileSet;
  readonly #all: PathIndex;

  constructor(all: PathIndex, existed: (file: string) => unknown) {
    super([]);
    this.#all = all;
    this.files = {
      has: (file) => all.files.has(file) && Boolean(existed(file)),
      [Symbol.iterator]: () => all.filesWhere((file) => Boolean(existed(file))).values(),
    };
  }

  override has(path: string): boolean {
    return this.files.has(path) || this.#all.filesUnder(path).some(this.files.has);
  }

  override endingWith(tail: string): string[] {
    return this.#all.endingWith(tail).filter((path) => this.has(path));
  }

  override filesUnder(folder: string): readonly string[] {
    return this.#all.filesUnder(folder).filter(this.files.has);
  }
}
