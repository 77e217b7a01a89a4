import { cached, decodeText, isWithinGlobLimits, LIMITS, paths } from "@audit/core";
import ignore, { type Ignore } from "ignore";
import type { Files } from "./files.ts";

export type NameTest = (name: string, isFolder: boolean) => boolean;

export const NONE: NameTest = () => false;

interface Level {
  /** Nearest first. */
  rules: Rules[];
  ignores: NameTest;
}

interface Rules {
  /** From the ignore file's folder down to the one at hand, with a closing slash. */
  way: string;
  file: Ignore;
}

/** The nearest file with an opinion decides. */
function ignores(rules: readonly Rules[], name: string, isFolder: boolean): boolean {
  for (const { way, file } of rules) {
    const { ignored, unignored } = file.test(way + name + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** What a work tree's `.gitignore` files and `.git/info/exclude` leave out. Personal ignore files play no part. */
export class IgnoreRules {
  readonly #files: Files;
  readonly #top: string;
  readonly #levels = new Map<string, Level>();

  constructor(files: Files, top: string) {
    this.#files = files;
    this.#top = top;
  }

  /** Which names are ignored in a folder of the work tree. Neither need exist. */
  in(folder: string): NameTest {
    return this.#levelOf(folder).ignores;
  }

  #levelOf(folder: string): Level {
    return cached(this.#levels, folder, () => {
      const outer = folder === this.#top ? undefined : this.#levelOf(paths.dirname(folder));
      const name = paths.basename(folder);
      if (outer?.ignores(name, true)) return { rules: [], ignores: () => true };

      const own = this.#read(folder);
      const rules = (outer?.rules ?? []).map(({ way, file }) => ({ way: `${way}${name}/`, file }));
      if (own) rules.unshift(own);
      return { rules, ignores: (entry, isFolder) => ignores(rules, entry, isFolder) };
    });
  }

  #read(folder: string): Rules | undefined {
    const names = folder === this.#top ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
    const text = names.map((name) => this.#textOf(paths.join(folder, name))).join("\n");
    if (!/^[^#\s]/m.test(text)) return undefined;
    const patterns = text.split(/\r?\n/).filter(isWithinGlobLimits);
    return { way: "", file: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
  }

  #textOf(path: string): string {
    try {
      const stat = this.#files.stat(path);
      return stat?.kind === "file" && stat.size <= LIMITS.fileBytes
        ? (decodeText(this.#files.read(path))?.text ?? "")
        : "";
    } catch {
      // Git also carries on without an ignore file that it cannot read.
      return "";
    }
  }
}
