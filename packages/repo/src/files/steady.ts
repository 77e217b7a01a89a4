import { cached, paths } from "@audit/core";
import type { FileStat, Files, FolderEntry } from "./files.ts";

export interface SteadyFiles extends Files {
  /** What the listings tell of a path that is no symlink, without asking the disk; `undefined` where they cannot. */
  recall(path: string): FileStat | "absent" | undefined;
}

/** Knows its kind from a listing, and asks the disk only for the rest. */
class ListedStat implements FileStat {
  readonly kind: FileStat["kind"];
  readonly #files: Files;
  readonly #path: string;
  #whole: FileStat | undefined;

  constructor(kind: FileStat["kind"], path: string, files: Files) {
    this.kind = kind;
    this.#path = path;
    this.#files = files;
  }

  get size(): number {
    return this.#stat()?.size ?? 0;
  }

  get mode(): number {
    return this.#stat()?.mode ?? 0;
  }

  get modified(): Date {
    return this.#stat()?.modified ?? new Date(0);
  }

  #stat(): FileStat | undefined {
    this.#whole ??= this.#files.stat(this.#path);
    return this.#whole;
  }
}

/**
 * Files that are taken not to change. Once a folder has been listed, what it holds and lacks is known without asking
 * again, which spares most of an audit's system calls.
 */
export function steadyFiles(files: Files): SteadyFiles {
  const listings = new Map<string, FolderEntry[]>();
  /** By lower-case name, since only the disk knows whether it tells letter case apart. */
  const names = new Map<string, Map<string, FolderEntry>>();
  const realFolders = new Map<string, string | undefined>();

  /** `undefined` where the listings cannot tell. */
  function listedKind(path: string): FolderEntry["kind"] | "absent" | undefined {
    const slash = path.lastIndexOf("/");
    const folder = path.slice(0, slash);
    const name = path.slice(slash + 1);
    const inside = names.get(folder);
    if (slash <= 0 || /[^ -}]|(?:^|[. ])$/.test(name)) return undefined;
    if (!inside) return names.size > 0 && listedKind(folder) === "absent" ? "absent" : undefined;
    const entry = inside.get(name.toLowerCase());
    return entry ? (entry.name === name ? entry.kind : undefined) : "absent";
  }

  function recall(path: string): FileStat | "absent" | undefined {
    const kind = listedKind(path);
    if (kind === undefined || kind === "symlink") return undefined;
    return kind === "absent" ? kind : new ListedStat(kind, path, files);
  }

  const fromListing =
    <Answer>(ask: (path: string) => Answer) =>
    (path: string): Answer | FileStat | undefined => {
      const known = recall(path);
      return known === "absent" ? undefined : (known ?? ask(path));
    };

  function realPath(path: string): string | undefined {
    const kind = listedKind(path);
    if (kind === undefined || kind === "symlink") return files.realPath(path);
    const folder = kind === "absent" ? undefined : cached(realFolders, paths.dirname(path), realPath);
    return folder && paths.join(folder, paths.basename(path));
  }

  return {
    stat: fromListing((path) => files.stat(path)),
    peek: fromListing((path) => (files.peek ? files.peek(path) : files.stat(path))),
    list: (folder) =>
      cached(listings, folder, () => {
        const entries = files.list(folder);
        const inside = new Map<string, FolderEntry>();
        for (const entry of entries) inside.set(entry.name.toLowerCase(), entry);
        names.set(folder, inside);
        return entries;
      }).slice(),
    read: (path, most, lent) => files.read(path, most, lent),
    realPath,
    recall,
  };
}
