import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { causeOf, errorCode, InputError } from "@audit/core";
import type { FileStat, Files } from "./files.ts";

const NOTHING_THERE = ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];

/** A path of this system in the forward-slash form that every package takes. */
export function toPosix(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

function attempt<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new InputError(path, causeOf(error));
  }
}

function ifPresent<Result>(path: string, action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (NOTHING_THERE.includes(errorCode(error) ?? "")) return undefined;
    throw new InputError(path, causeOf(error));
  }
}

function kindOf(entry: { isFile(): boolean; isDirectory(): boolean }): "file" | "folder" | "other" {
  if (entry.isFile()) return "file";
  return entry.isDirectory() ? "folder" : "other";
}

function describe(stats: Stats): FileStat {
  return { kind: kindOf(stats), size: stats.size, mode: stats.mode & 0o7777, modified: stats.mtime };
}

export const diskFiles: Files = {
  stat(path) {
    const stats = ifPresent(path, () => statSync(path, { throwIfNoEntry: false }));
    return stats && describe(stats);
  },
  peek(path) {
    const stats = ifPresent(path, () => lstatSync(path, { throwIfNoEntry: false }));
    if (stats?.isSymbolicLink()) return { target: toPosix(attempt(path, () => readlinkSync(path))) };
    return stats && describe(stats);
  },
  list: (folder) =>
    attempt(folder, () => readdirSync(folder, { withFileTypes: true })).map((entry) => ({
      name: entry.name,
      kind: entry.isSymbolicLink() ? "symlink" : kindOf(entry),
    })),
  read: (path) => attempt(path, () => readFileSync(path)),
  realPath: (path) => ifPresent(path, () => toPosix(realpathSync.native(path))),
};
