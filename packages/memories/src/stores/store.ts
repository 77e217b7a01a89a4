import { projectFilesUnder } from "@audit/platform";
import type { Workspace } from "@audit/repo";

export const INDEX_NAME = "MEMORY.md";

/** One folder of memories, and what is known of the project that it serves. */
export interface MemoryStore {
  folder: string;
  /** Its name in the picker and its folder in the archive. */
  name: string;
  /** Where its sessions ran, by their transcripts. It may no longer exist. */
  cwd?: string | undefined;
  /** The folder that its claims are checked against. */
  repository?: string | undefined;
  /** For a store whose `cwd` is gone: the projects that it may have become. */
  possibleHomes?: PossibleHome[];
  /** Writes stay inside this folder. Without one, the store is only read. */
  writeRoot?: string | undefined;
  /** An audit of a whole repository came across it, and wants its defects but no advice on upkeep. */
  isFoundInPassing?: boolean;
}

export interface PossibleHome {
  project: string;
  /** Where that project's memories are looked for, if it is known. */
  folder: string | undefined;
}

/** The Markdown files of a store, its index included. */
export function filesOf(folder: string, workspace: Workspace): string[] {
  return workspace.kindOf(folder) === "folder"
    ? projectFilesUnder(folder, workspace).files.filter((file) => /\.md$/i.test(file))
    : [];
}
