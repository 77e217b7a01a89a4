import { cached, isWithinGlobLimits } from "@audit/core";
import ignore, { type Ignore } from "ignore";

/** After this many selections of its patterns, a file's are all compiled once and for all. */
const MOST_SELECTIONS = 50;

/** The longest plain run of a pattern, which every path that it matches must hold. */
function runOf(pattern: string): string {
  const runs = pattern.replace(/\[.*\]|\\./g, "*").match(/[\w.-]+/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), "");
}

/** The patterns of one ignore file. Most never come near a path, and those are not compiled. */
export class IgnoreFile {
  readonly #patterns: { pattern: string; run: string }[];
  readonly #anyRun: RegExp;
  readonly #compiled = new Map<string, Ignore>();

  constructor(text: string) {
    this.#patterns = text
      .split(/\r?\n/)
      .filter((line) => line.trim() && !line.startsWith("#") && isWithinGlobLimits(line))
      .map((pattern) => ({ pattern, run: runOf(pattern) }));
    this.#anyRun = new RegExp(this.#patterns.map(({ run }) => run.replaceAll(".", "\\.")).join("|"));
  }

  /** Whether a path is ignored; `undefined` where no pattern speaks of it. A folder's ends with a slash. */
  verdictOn(relative: string): boolean | undefined {
    if (!this.#anyRun.test(relative)) return undefined;
    const selection =
      this.#compiled.size < MOST_SELECTIONS
        ? this.#patterns.filter(({ run }) => relative.includes(run))
        : this.#patterns;
    const key = selection === this.#patterns ? "#all" : selection.map(({ pattern }) => pattern).join("\n");
    const { ignored, unignored } = cached(this.#compiled, key, () =>
      ignore({ ignorecase: false, allowRelativePaths: true }).add(selection.map(({ pattern }) => pattern)),
    ).test(relative);
    return ignored || unignored ? ignored : undefined;
  }
}
