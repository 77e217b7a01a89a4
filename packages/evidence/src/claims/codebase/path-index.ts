import { paths } from "@audit/core";

export const withoutExtension = (path: string): string => path.slice(0, path.length - paths.extname(path).length);

/** Files and their folders, by path from the top of a repository, found by how they end. */
export class PathIndex {
  readonly files = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #byName = new Map<string, string[]>();

  constructor(files: Iterable<string>) {
    for (const file of files) {
      this.files.add(file);
      const name = paths.basename(file);
      const stem = withoutExtension(name);
      this.#add(name, file);
      if (stem !== name) this.#add(stem, file);
      for (
        let folder = paths.dirname(file);
        folder !== "." && !this.#folders.has(folder);
        folder = paths.dirname(folder)
      ) {
        this.#folders.add(folder);
        this.#add(paths.basename(folder), folder);
      }
    }
  }

  has(path: string): boolean {
    return this.files.has(path) || this.#folders.has(path);
  }

  /** The files and folders that end in these whole segments. A file may be named without its extension. */
  endingWith(tail: string): string[] {
    const endsSo = (path: string): boolean => path === tail || path.endsWith(`/${tail}`);
    return (this.#byName.get(paths.basename(tail)) ?? []).filter(
      (path) => endsSo(path) || endsSo(withoutExtension(path)),
    );
  }

  filesUnder(folder: string): string[] {
    const prefix = `${folder}/`;
    return this.filesWhere((file) => file.startsWith(prefix));
  }

  filesWhere(test: (file: string) => boolean): string[] {
    const found: string[] = [];
    for (const file of this.files) if (test(file)) found.push(file);
    return found;
  }

  #add(name: string, path: string): void {
    if (!this.#byName.get(name)?.push(path)) this.#byName.set(name, [path]);
  }
}
