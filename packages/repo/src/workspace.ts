import { cached, causeOf, decodeText, InputError, paths, SourceText } from "@audit/core";
import { diskFiles } from "./files/disk.ts";
import type { FileStat, Files } from "./files/files.ts";
import { IgnoreRules } from "./files/ignore-rules.ts";
import { type Listing, walk } from "./files/walk.ts";
import type { GitBackend } from "./git/backend.ts";
import { diskBackend } from "./git/disk.ts";
import { History } from "./git/history.ts";

/** Far above any file that an agent could load. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;

export interface WorkspaceOptions {
  files?: Files;
  git?(root: string): GitBackend;
}

/** Why a path has no history to ask. */
export interface NoHistory {
  unavailable: string;
}

/** One run's view of files and repositories. It remembers listings and histories, so make a new one after a write. */
export class Workspace {
  readonly files: Files;
  readonly #git: (root: string) => GitBackend;
  readonly #tops = new Map<string, string | undefined>();
  readonly #ignoreRules = new Map<string, IgnoreRules>();
  readonly #listings = new Map<string, Listing>();
  #histories = new Map<string, Promise<History | NoHistory>>();

  constructor({ files = diskFiles, git = diskBackend }: WorkspaceOptions = {}) {
    this.files = files;
    this.#git = git;
  }

  /** A new view for when files have changed but no commit has. It lists them again, and shares the histories. */
  relisted(): Workspace {
    const next = new Workspace({ files: this.files, git: this.#git });
    next.#histories = this.#histories;
    return next;
  }

  /** `undefined` for a path that is missing or cannot be reached. */
  kindOf(path: string): FileStat["kind"] | undefined {
    try {
      return this.files.stat(path)?.kind;
    } catch {
      return undefined;
    }
  }

  /** Throws an InputError unless the path is a readable text file of a sane size. */
  readText(path: string): string {
    const stat = this.files.stat(path);
    if (!stat) throw new InputError(path, "no such file or folder");
    // Reading a pipe or a device could block for ever.
    if (stat.kind !== "file")
      throw new InputError(path, `it is ${stat.kind === "folder" ? "a folder" : "not a regular file"}`);
    if (stat.size > MAX_FILE_BYTES)
      throw new InputError(path, `it is larger than the limit of ${MAX_FILE_BYTES >> 20} MiB`);
    const decoded = decodeText(this.files.read(path));
    if (!decoded) throw new InputError(path, "it is binary, not text");
    // SourceText drops one BOM. Giving it the file's own keeps a doubled one in the text, where edits expect it.
    return decoded.bom ? `\ufeff${decoded.text}` : decoded.text;
  }

  /** `undefined` when the file does not exist; otherwise as `readText`. */
  readIfPresent(path: string): SourceText | undefined {
    return this.files.stat(path) && new SourceText(path, this.readText(path));
  }

  /** The top of the work tree that holds a path. */
  repositoryOf(path: string): string | undefined {
    return cached(this.#tops, path, () => {
      if (this.kindOf(paths.join(path, ".git"))) return path;
      const parent = paths.dirname(path);
      return parent === path ? undefined : this.repositoryOf(parent);
    });
  }

  isIgnored(path: string, isFolder = false): boolean {
    const top = this.repositoryOf(paths.dirname(path));
    return (
      top !== undefined &&
      cached(this.#ignoreRules, top, () => new IgnoreRules(this.files, top)).ignores(path, isFolder)
    );
  }

  /** The files under a folder, without what git ignores. A folder that is itself ignored was asked for, and is listed whole. */
  walk(folder: string): Listing {
    return cached(this.#listings, folder, () => {
      const listsAll = this.isIgnored(folder, true);
      return walk(this.files, folder, {
        boundary: this.repositoryOf(folder) ?? folder,
        skip: (path, isFolder) => !listsAll && this.isIgnored(path, isFolder),
      });
    });
  }

  /** The history of the repository that holds a path, or of the bare clone that it is. */
  async history(path: string): Promise<History | NoHistory> {
    const isBare =
      this.kindOf(paths.join(path, "HEAD")) === "file" && this.kindOf(paths.join(path, "objects")) === "folder";
    const root = isBare ? path : this.repositoryOf(path);
    if (!root) return { unavailable: "not in a git repository" };
    return cached(this.#histories, root, () =>
      History.open(root, this.#git(root)).catch((error) => ({
        unavailable: /ENOENT/.test(String(error))
          ? "git is not installed"
          : `git failed: ${causeOf(error).replace(/^fatal: /, "")}`,
      })),
    );
  }
}
