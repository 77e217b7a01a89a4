import { decodeText, InputError } from "@audit/core";
import type { FileStat, Files, FolderEntry } from "../files/files.ts";
import { memoryFiles } from "../files/memory.ts";

/** The disk as it would be if an editor saved its buffers. */
export class Buffers implements Files {
  readonly #disk: Files;
  readonly #texts = new Map<string, string>();
  #view: Files | undefined;

  constructor(disk: Files) {
    this.#disk = disk;
  }

  /** Without a text, the disk shows through again. */
  set(path: string, text: string | undefined): void {
    if (text === undefined) this.#texts.delete(path);
    else this.#texts.set(path, text);
    this.#view = undefined;
  }

  has(path: string): boolean {
    return this.#texts.has(path);
  }

  stat(path: string): FileStat | undefined {
    const stat = this.#current.stat(path);
    if (!stat || !this.has(path)) return stat;
    // A memory's time dates its claims, and typing in one line does not make the others new.
    return { ...stat, modified: this.#disk.stat(path)?.modified ?? new Date() };
  }

  peek(path: string): FileStat | { target: string } | undefined {
    const entry = this.has(path) ? undefined : this.#disk.peek?.(path);
    return entry && "target" in entry ? entry : this.stat(path);
  }

  list(folder: string): FolderEntry[] {
    return this.#current.list(folder);
  }

  read(path: string, most?: number): Uint8Array {
    const text = this.#texts.get(path);
    // Editors hide a byte-order mark, and put it back on saving.
    const hidesMark = text !== undefined && !text.startsWith("\ufeff") && this.#isSavedWithMark(path);
    return hidesMark ? new TextEncoder().encode(`\ufeff${text}`) : this.#current.read(path, most);
  }

  realPath(path: string): string | undefined {
    return this.#current.realPath(path);
  }

  get #current(): Files {
    this.#view ??= memoryFiles(Object.fromEntries(this.#texts), { over: this.#disk });
    return this.#view;
  }

  #isSavedWithMark(path: string): boolean {
    try {
      return this.#disk.stat(path)?.kind === "file" && Boolean(decodeText(this.#disk.read(path))?.bom);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
}
