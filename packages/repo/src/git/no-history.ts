import { causeOf } from "@audit/core";
import { GitNotInstalled } from "./run.ts";

/** Why a path has no history to ask. */
export interface NoHistory {
  /** The cause, as a clause: "git is not installed". */
  unavailable: string;
  /** What to do about it, as a whole sentence. */
  remedy: string;
}

export const NO_REPOSITORY: NoHistory = {
  unavailable: "not in a git repository",
  remedy: "Run the audit in a git clone of the project, with its full history.",
};

export const NO_COMMITS: NoHistory = { unavailable: "the repository has no commits", remedy: "Check them by hand." };

export const FOREIGN_GIT_FOLDER: NoHistory = {
  unavailable: "its .git leads to another repository, or to none",
  remedy:
    'Run `git config core.worktree "$PWD"` at the top of the work tree if it was made with `--separate-git-dir`, or else clone the repository again.',
};

/** Git's refusal of another user's repository ends in this command, with the path quoted as git will compare it. */
const TRUST_COMMAND = /^\s*(git config --global --add safe\.directory .+)$/m;

/** Explains the error with which git failed to open a repository. */
export function noHistoryAfter(error: unknown): NoHistory {
  const trust = TRUST_COMMAND.exec(String(error))?.[1];
  if (trust)
    return {
      unavailable: "the repository belongs to another user",
      remedy: `Run the audit as its owner, or trust it with \`${trust}\`.`,
    };
  if (error instanceof GitNotInstalled)
    return { unavailable: error.message, remedy: "Install git, and put its folder on the PATH." };
  return {
    unavailable: `git failed: ${causeOf(error).replace(/^fatal: /, "")}`,
    remedy: "Run `git log` in the repository, and mend what it reports.",
  };
}
