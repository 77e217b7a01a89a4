import { InputError } from "@audit/core";
import type { FileStat, Files, FolderEntry } from "../files/files.ts";

/**
 * Remembers how each path looked when it was first asked about, so as to tell when any answer would now differ.
 * Unlike a file watcher, it needs nothing of the system or the editor, and follows an audit wherever it reads.
 */
export class WatchedFiles implements Files {
  readonly #files: Files;
  readonly #seen = new Map<string, string>();
  readonly #listed = new Map<string, string>();

  constructor(files: Files) {
    this.#files = files;
  }

  stat(path: string): FileStat | undefined {
    if (!this.#seen.has(path)) this.#seen.set(path, this.#stamp(path, false));
    return this.#files.stat(path);
  }

  peek(path: string): FileStat | { target: string } | undefined {
    if (!this.#seen.has(path)) this.#seen.set(path, this.#stamp(path, false));
    return this.#files.peek ? this.#files.peek(path) : this.#files.stat(path);
  }

  list(folder: string): FolderEntry[] {
    if (!this.#listed.has(folder)) this.#listed.set(folder, this.#stamp(folder, true));
    return this.#files.list(folder);
  }

  read(path: string, most?: number): Uint8Array {
    if (!this.#seen.has(path)) this.#seen.set(path, this.#stamp(path, false));
    return this.#files.read(path, most);
  }

  realPath(path: string): string | undefined {
    return this.#files.realPath(path);
  }

  /** One step for each path, true when it has changed, so that the caller can pause between steps. */
  *changes(): Generator<boolean> {
    for (const [path, stamp] of this.#seen) yield this.#stamp(path, false) !== stamp;
    for (const [folder, stamp] of this.#listed) yield this.#stamp(folder, true) !== stamp;
  }

  forget(): void {
    this.#seen.clear();
    this.#listed.clear();
  }

  #stamp(path: string, isListed: boolean): string {
    try {
      const stat = this.#files.stat(path);
      if (!stat) return "absent";
      // A folder's time moves with its entries, which matter only to whoever listed them.
      return stat.kind === "folder" && !isListed ? "folder" : `${stat.mode} ${stat.size} ${stat.modified.getTime()}`;
    } catch (error) {
      if (error instanceof InputError) return error.reason;
      throw error;
    }
  }
}
