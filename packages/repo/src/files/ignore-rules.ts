import { cached, decodeText, isWithinGlobLimits, LIMITS, paths } from "@audit/core";
import ignore, { type Ignore } from "ignore";
import type { Files } from "./files.ts";
import { isOutOfReach } from "./reach.ts";

interface Rules {
  folder: string;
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

/** What a work tree's `.gitignore` files and `.git/info/exclude` leave out. Personal ignore files play no part. */
export class IgnoreRules {
  readonly #files: Files;
  readonly #top: string;
  readonly #rules = new Map<string, Rules[]>();
  readonly #folders = new Map<string, boolean>();

  constructor(files: Files, top: string) {
    this.#files = files;
    this.#top = top;
  }

  /** The path need not exist. */
  ignores(path: string, isFolder: boolean): boolean {
    if (path === this.#top || !paths.isInside(this.#top, path)) return false;
    if (isOutOfReach(path)) return false;
    const parent = paths.dirname(path);
    if (cached(this.#folders, parent, () => this.ignores(parent, true))) return true;

    // The nearest file with an opinion decides.
    for (const { folder, hint, patterns } of this.#rulesOver(parent)) {
      const relative = paths.display(folder, path) + (isFolder ? "/" : "");
      const verdict = hint.test(relative) ? patterns.test(relative) : undefined;
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  }

  #rulesOver(folder: string): Rules[] {
    return cached(this.#rules, folder, () => {
      const outer = folder === this.#top ? [] : this.#rulesOver(paths.dirname(folder));
      const own = this.#read(folder);
      return own ? [own, ...outer] : outer;
    });
  }

  #read(folder: string): Rules | undefined {
    const names = folder === this.#top ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
    const text = names.map((name) => this.#textOf(paths.join(folder, name))).join("\n");
    if (!/^[^#\s]/m.test(text)) return undefined;
    const lines = text.split(/\r?\n/).filter(isWithinGlobLimits);
    return {
      folder,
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
