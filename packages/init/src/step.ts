import type { Edit } from "@audit/core";
import type { Workspace } from "@audit/repo";

export interface Project {
  root: string;
  workspace: Workspace;
}

/** What one part of the set-up would do to its file. It has no edits when that part is already there. */
export interface Draft {
  file: string;
  edits: Edit[];
  /** What is left for the user to do. */
  note?: string | undefined;
  /** Set for git's own hook, which is executable and lies where no other write may go. */
  isGitHook?: boolean;
}

/** Throws an InputError when the part cannot be added without harm to what is there. */
export type Step = (project: Project) => Draft | Promise<Draft>;

export function createUnlessPresent(file: string, text: string, { files }: Workspace): Draft {
  return { file, edits: files.stat(file) ? [] : [{ kind: "create", file, text }] };
}
