import { paths } from "@audit/core";
import { type Content, memoryFiles } from "./files/memory.ts";
import { type MemoryCommit, memoryBackend } from "./git/memory.ts";
import { Workspace } from "./workspace.ts";

export interface MemoryRepository {
  /** An absolute path. */
  root: string;
  /** Oldest first. The work tree is the result of all of them. */
  commits?: readonly MemoryCommit[];
  /** Uncommitted files, by path from `root`. */
  files?: Record<string, Content>;
  remotes?: string[];
}

/** A workspace that never touches the disk or runs git. Without commits, it is a plain folder. */
export function memoryWorkspace({ root, commits = [], files = {}, remotes }: MemoryRepository): Workspace {
  const marker = commits.length > 0 ? { ".git/HEAD": "ref: refs/heads/main\n" } : {};
  const tree: Record<string, Content | null> = Object.assign(marker, ...commits.map((commit) => commit.files), files);
  const present = Object.entries(tree).flatMap(([path, content]) =>
    content === null ? [] : [[paths.join(root, path), content]],
  );
  return new Workspace({
    files: memoryFiles(Object.fromEntries(present), { modified: commits.at(-1)?.date }),
    git: () => memoryBackend(commits, remotes),
  });
}
