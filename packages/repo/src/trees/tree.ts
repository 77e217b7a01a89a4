import type { PathIndex } from "./path-index.ts";

/** A project's files in one state: the work tree with its uncommitted changes, or a commit. Paths are from `root`. */
export interface Tree {
  readonly root: string;
  /** True for the work tree. */
  readonly isCurrent: boolean;
  readonly paths: PathIndex;
  has(path: string): boolean;
  /** `undefined` for anything but a text file that can be read. */
  read(file: string): Promise<string | undefined>;
  /** What a parser makes of a file. Each version of a file is parsed once. */
  parse<Parsed>(file: string, parser: Parser<Parsed>): Promise<Parsed | undefined>;
}

export type Parser<Parsed> = (file: string, text: string) => Parsed | undefined | Promise<Parsed | undefined>;
