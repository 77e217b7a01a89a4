// `git diff` and `git status` would run the clean filters that a repository's config names, so files are hashed here.
import { createHash } from "node:crypto";
import { InputError, LIMITS, paths } from "@audit/core";
import type { Workspace } from "../workspace.ts";
import type { Change } from "./backend.ts";
import type { IndexPaths } from "./index-paths.ts";

export interface WorkTree {
  /** What differs from a commit's files. */
  changesSince(committed: ReadonlyMap<string, string>): Change[];
  /** The contents of the files that differ, by the blob id that they would have. */
  blobs: Map<string, Uint8Array>;
}

function blobId(bytes: Uint8Array, like: string): string {
  return createHash(like.length > 40 ? "sha256" : "sha1")
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest("hex");
}

const withLineFeeds = (bytes: Uint8Array): Buffer =>
  Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");

export function workTreeOf(
  root: string,
  workspace: Workspace,
  { head, index }: { head: string; index: IndexPaths },
): WorkTree {
  const blobs = new Map<string, Uint8Array>();

  /** A file's blob id now: `before` where it is the same or cannot be told, and `undefined` where it is gone. */
  function idOf(path: string, before: string | undefined): string | undefined {
    const absolute = paths.join(root, path);
    try {
      const stat = workspace.files.stat(absolute);
      if (stat?.isOutside) return before;
      if (stat?.kind !== "file") return index.entryAt(absolute)?.isSparse ? before : undefined;
      // A file that is too large to audit is taken to be as it was committed.
      if (stat.size > LIMITS.fileBytes || !isDirect(absolute)) return before;
      const bytes = workspace.files.read(absolute);
      const id = blobId(bytes, head);
      // A checkout may have turned the line endings into CRLF.
      if (id === before || (before && blobId(withLineFeeds(bytes), head) === before)) return before;
      blobs.set(id, bytes);
      return id;
    } catch (error) {
      if (error instanceof InputError) return before;
      throw error;
    }
  }

  const realRoot = workspace.files.realPath(root) ?? root;
  const isDirect = (file: string): boolean =>
    workspace.files.realPath(file) === paths.join(realRoot, paths.display(root, file));
  const listed = workspace
    .walk(root)
    .files.filter((file) => workspace.repositoryOf(paths.dirname(file)) === root)
    .map((file) => paths.display(root, file));

  return {
    blobs,
    changesSince: (committed) =>
      [...new Set([...committed.keys(), ...listed])].flatMap((path) => {
        const before = committed.get(path);
        const after = idOf(path, before);
        return before === after ? [] : { path, ...(before && { before }), ...(after && { after }) };
      }),
  };
}
