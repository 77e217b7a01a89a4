import { InputError, listOf, paths } from "@audit/core";
import { diskFiles, type FileStat, type Files, type FolderEntry, toPosix } from "@audit/repo";

/** The disk, as far as it lies inside some folders. Where a path lies is decided after resolving its symlinks. */
export class Roots implements Files {
  /** Real paths. Relative paths start from the first. */
  readonly folders: readonly [string, ...string[]];

  /** Throws an InputError for a root that is not a folder. */
  constructor(written: readonly string[], cwd: string) {
    const [first = ".", ...others] = written;
    const locate = (folder: string): string => {
      const real = diskFiles.realPath(paths.resolve(toPosix(cwd), toPosix(folder)));
      if (!real) throw new InputError(folder, "no such file or folder");
      if (diskFiles.stat(real)?.kind !== "folder") throw new InputError(folder, "a root must be a folder");
      return real;
    };
    this.folders = [locate(first), ...others.map(locate)];
  }

  /** The real path of what a caller named. The error does not tell whether something outside the roots exists. */
  resolve(written: string): string {
    const path = paths.resolve(this.folders[0], toPosix(written));
    if (!this.#holds(path)) throw this.#outside(written);
    const real = diskFiles.realPath(path);
    if (!real) throw new InputError(written, "no such file or folder");
    return real;
  }

  /** The outermost root that holds a real path. */
  around(path: string): string {
    return paths.ancestors(path).findLast((folder) => this.folders.includes(folder)) ?? this.folders[0];
  }

  stat(path: string): FileStat | undefined {
    if (this.#holds(path)) return diskFiles.stat(path);
    // A link that leads out is worth a message. The rest of the disk is just not there.
    if (this.#holds(paths.dirname(path))) throw this.#outside(path);
    return undefined;
  }

  list(folder: string): FolderEntry[] {
    if (!this.#holds(folder)) throw this.#outside(folder);
    return diskFiles.list(folder);
  }

  read(path: string, most?: number): Uint8Array {
    if (!this.#holds(path)) throw this.#outside(path);
    return diskFiles.read(path, most);
  }

  realPath(path: string): string | undefined {
    return this.stat(path) && diskFiles.realPath(path);
  }

  /** A path that cannot be resolved lies where the nearest folder above it does. */
  #holds(path: string): boolean {
    for (const candidate of paths.ancestors(path)) {
      try {
        const real = diskFiles.realPath(candidate);
        if (real) return this.folders.some((folder) => paths.isInside(folder, real));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    return false;
  }

  #outside(path: string): InputError {
    return new InputError(path, `it leads outside this server's roots (${listOf(this.folders)})`);
  }
}
