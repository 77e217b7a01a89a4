import { decodeText, LIMITS, paths } from "@audit/core";
import type { Files } from "../files/files.ts";

/** What git reads history from, or a commit writes. A link in the place of one would reach another repository. */
const HISTORY_PARTS = [
  "HEAD",
  "config",
  "index",
  "logs",
  "logs/HEAD",
  "objects",
  "objects/pack",
  "packed-refs",
  "refs",
  "refs/heads",
];

/**
 * Whether the `.git` of a work tree is its own. An archive can bring one that points at any repository on the machine,
 * so one that lies elsewhere counts only when it points back, as those of linked work trees and submodules do.
 */
export function ownsItsGitFolder(root: string, files: Files): boolean {
  const top = files.realPath(root) ?? root;
  const textOf = (file: string): string => {
    const stat = files.stat(file);
    return (stat?.kind === "file" && stat.size <= LIMITS.fileBytes && decodeText(files.read(file))?.text) || "";
  };
  // Joined by hand, so that `..` after a link goes where git would take it.
  const follow = (from: string, written: string): string | undefined =>
    written ? files.realPath(paths.isAbsolute(written) ? written : `${from}/${written}`) : undefined;

  const entry = paths.join(top, ".git");
  const isPointer = files.stat(entry)?.kind === "file";
  const folder = isPointer ? follow(top, textOf(entry).replace("gitdir:", "").trim()) : files.realPath(entry);
  if (!folder) return false;
  const pointedAt = (name: string): string | undefined => follow(folder, textOf(paths.join(folder, name)).trim());
  const holdsItsHistory = (store: string): boolean =>
    HISTORY_PARTS.map((name) => paths.join(store, name)).every(
      (part) => !("target" in (files.peek?.(part) ?? {})) || paths.isInside(store, files.realPath(part) ?? ""),
    );

  if (files.peek?.(paths.join(folder, "commondir"))) {
    const shared = paths.dirname(paths.dirname(folder));
    return pointedAt("gitdir") === entry && pointedAt("commondir") === shared && holdsItsHistory(shared) && isPointer;
  }
  const workTree = (): string => /^[ \t]*worktree = (.+)$/m.exec(textOf(paths.join(folder, "config")))?.[1] ?? "";
  return (paths.isInside(top, folder) || follow(folder, workTree()) === top) && holdsItsHistory(folder);
}
