import { ifReadable, paths, SourceText } from "@audit/core";
import type { ProjectMemories } from "../project.ts";

/** The only files that a model is shown, or may cite: those in HEAD, inside the repository, and reached by no link. */
export interface TrackedFiles {
  /** Paths from the repository, in order. */
  list(): Promise<string[]>;
  /** For a path from `list`. A memory is no evidence for itself, so the store's own files are left out. */
  read(file: string): SourceText | undefined;
  /** For a path that a model named. */
  open(file: string): Promise<SourceText | undefined>;
}

/** `undefined` where git cannot say what is tracked. */
export async function trackedFilesOf(project: ProjectMemories): Promise<TrackedFiles | undefined> {
  const { repository: root, folder } = project.store;
  const { workspace } = project.options;
  if (!root) return undefined;
  const history = await workspace.history(root);
  if ("unavailable" in history || !history.head) return undefined;
  const { root: top, head: commit } = history;

  const tracked = async (files: readonly string[]): Promise<string[]> => {
    const wanted = files.map((file) => ({ commit, path: paths.display(top, paths.join(root, file)) }));
    const entries = await history.lookUp(wanted);
    return files.filter((_, index) => entries[index]?.kind === "file");
  };
  const read = (file: string): SourceText | undefined =>
    ifReadable(() => {
      const path = paths.join(project.realPathOf(root), file);
      if (project.realPathOf(path) !== path || paths.isInside(project.realPathOf(folder), path)) return undefined;
      return new SourceText(path, workspace.readText(path));
    });
  return {
    list: async () => (await tracked(workspace.walk(root).files.map((file) => paths.display(root, file)))).sort(),
    read,
    open: async (file) => (staysInside(file) ? await tracked([paths.normalize(file)]) : []).map(read)[0],
  };
}

export const staysInside = (file: string): boolean =>
  !paths.isAbsolute(file) && !/^~|\\|\0/.test(file) && !file.split("/").includes("..");
