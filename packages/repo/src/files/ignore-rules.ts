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
  patterns: Ignore;
  /** Matches every path that one of the patterns could, at a fraction of their cost. */
  hint: RegExp;
}

/** The longest plain run of each pattern. One with no such run makes the hint match everything. */
function hintFor(text: string): RegExp {
  const patterns = text.split(/\r\n?|\n/).filter((line) => line.trim() && !line.startsWith("#"));
  const runs = patterns.map((pattern) =>
    (pattern.replace(/\[.*\]|\\./g, "*").match(/[\w.-]+/g) ?? []).reduce((a, b) => (b.length > a.length ? b : a), ""),
  );
  return new RegExp(runs.join("|").replaceAll(".", "\\."));
}

/** The nearest file with an opinion decides. */
function ignores(rules: readonly Rules[], name: string, isFolder: boolean): boolean {
  for (const { way, hint, patterns } of rules) {
    const relative = way + name + (isFolder ? "/" : "");
    const verdict = hint.test(relative) ? patterns.test(relative) : undefined;
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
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
      const rules = (outer?.rules ?? []).map((above) => ({ ...above, way: `${above.way}${name}/` }));
      if (own) rules.unshift(own);
      return { rules, ignores: (entry, isFolder) => ignores(rules, entry, isFolder) };
    });
  }

  #read(folder: string): Rules | undefined {
    const names = folder === this.#top ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
    const text = names.map((name) => this.#textOf(paths.join(folder, name))).join("\n");
    if (!/^[^#\s]/m.test(text)) return undefined;
    const lines = text.split(/\r?\n/).filter(isWithinGlobLimits);
    return {
      way: "",
      patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines),
      hint: hintFor(lines.join("\n")),
    };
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
