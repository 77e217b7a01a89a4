import { ifReadable, paths, SourceText } from "@audit/core";
import type { History } from "@audit/repo";
import type { ProjectMemories } from "../project.ts";

/** The only files that a model is shown, or may cite: those in HEAD, inside the repository, and reached by no link. */
export class TrackedFiles {
  readonly #project: ProjectMemories;
  readonly #root: string;
  readonly #history: History;

  /** `undefined` where git cannot say what is tracked. */
  static async of(project: ProjectMemories): Promise<TrackedFiles | undefined> {
    const { repository } = project.store;
    if (!repository) return undefined;
    const history = await project.options.workspace.history(repository);
    return "unavailable" in history || !history.head ? undefined : new TrackedFiles(project, repository, history);
  }

  private constructor(project: ProjectMemories, root: string, history: History) {
    this.#project = project;
    this.#root = root;
    this.#history = history;
  }

  /** Paths from the repository, in order. */
  async list(): Promise<string[]> {
    const { files } = this.#project.options.workspace.walk(this.#root);
    return (await this.#tracked(files.map((file) => paths.display(this.#root, file)))).sort();
  }

  /** For a path that a model named. */
  async open(file: string): Promise<SourceText | undefined> {
    const [tracked] = staysInside(file) ? await this.#tracked([paths.normalize(file)]) : [];
    return tracked === undefined ? undefined : this.read(tracked);
  }

  /** For a path from `list`. A memory is no evidence for itself, so the store's own files are left out. */
  read(file: string): SourceText | undefined {
    const project = this.#project;
    return ifReadable(() => {
      const path = paths.join(project.realPathOf(this.#root), file);
      if (project.realPathOf(path) !== path || paths.isInside(project.realPathOf(project.store.folder), path))
        return undefined;
      return new SourceText(path, project.options.workspace.readText(path));
    });
  }

  async #tracked(files: readonly string[]): Promise<string[]> {
    const { root: top, head } = this.#history;
    const entries = await this.#history.lookUp(
      files.map((file) => ({ commit: head as string, path: paths.display(top, paths.join(this.#root, file)) })),
    );
    return files.filter((_, index) => entries[index]?.kind === "file");
  }
}

export const staysInside = (file: string): boolean =>
  !paths.isAbsolute(file) && !/^~|\\|\0/.test(file) && !file.split("/").includes("..");
