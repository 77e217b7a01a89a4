import * as fs from "node:fs/promises";
import { sep } from "node:path";
import { causeOf, digest, errorCode, listOf, paths } from "@audit/core";
import { WriteRefused } from "./errors.ts";

/** All that a file is, as far as a change is concerned. */
export interface FileState {
  bytes: Uint8Array;
  mode: number;
}

/** A FileState as a manifest records it. */
export interface Stamp {
  sha256: string;
  mode: number;
}

export function stampOf(state: FileState | undefined): Stamp | null {
  return state ? { sha256: digest(state.bytes), mode: state.mode } : null;
}

/** Windows keeps only whether a file may be written, and reports 0o666 for one that was made with 0o644. */
function sameMode(a: number, b: number): boolean {
  return process.platform === "win32" ? (a & 0o200) === (b & 0o200) : a === b;
}

export function sameStamp(a: Stamp | null, b: Stamp | null): boolean {
  return a && b ? a.sha256 === b.sha256 && sameMode(a.mode, b.mode) : !a && !b;
}

export function sameState(a: FileState | undefined, b: FileState | undefined): boolean {
  return a && b ? sameMode(a.mode, b.mode) && Buffer.compare(a.bytes, b.bytes) === 0 : a === b;
}

/** `undefined` where the action finds nothing at its path. */
export async function ifPresent<Result>(action: Promise<Result>): Promise<Result | undefined> {
  try {
    return await action;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Gives any system error the file's name and a plain cause. */
export async function naming<Result>(file: string, action: Promise<Result>): Promise<Result> {
  try {
    return await action;
  } catch (error) {
    throw error instanceof WriteRefused ? error : new WriteRefused(file, causeOf(error));
  }
}

/** `undefined` when nothing is there. A symlink is not followed. */
export async function readState(path: string): Promise<FileState | undefined> {
  const stats = await naming(path, ifPresent(fs.lstat(path)));
  if (!stats) return undefined;
  if (!stats.isFile()) throw new WriteRefused(path, "it is not a regular file");
  return { bytes: await naming(path, fs.readFile(path)), mode: stats.mode & 0o7777 };
}

/** The path with every symlink resolved. Its last parts need not exist yet. */
export async function realPathOf(path: string): Promise<string> {
  const real = await naming(path, ifPresent(fs.realpath(path)));
  if (real) return real.replaceAll(sep, "/");
  // Anything else that is there now was made by another run since the first look.
  const stats = await naming(path, ifPresent(fs.lstat(path)));
  if (stats?.isSymbolicLink()) throw new WriteRefused(path, "it is a symbolic link to nothing");
  return paths.join(await realPathOf(paths.dirname(path)), paths.basename(path));
}

/** The real path of a file that may be written: one that lies inside a root once every symlink is resolved. */
export async function confine(path: string, roots: readonly string[]): Promise<string> {
  const real = await realPathOf(path);
  // There may be thousands of roots, and the one that holds the path by name nearly always holds it in fact.
  for (const root of [...roots.filter((folder) => paths.isInside(folder, path)), ...roots]) {
    const realRoot = await realPathOf(root);
    if (!paths.isInside(realRoot, real)) continue;
    // A hook or a config value written there would run as code.
    if (/(?:^|\/)\.git(?:\/|$)/i.test(paths.display(realRoot, real))) throw new WriteRefused(path, "it belongs to git");
    return real;
  }
  const how = real === path ? "it lies" : `it leads to ${real},`;
  throw new WriteRefused(path, `${how} outside ${listOf(roots, "and", 3)}`);
}

export interface AtomicWriteOptions {
  mode?: number;
  /** Told the temporary file's path before anything is written to it. */
  onTemporary?(path: string): Promise<void>;
}

/** Replaces a file so that a reader, or a crash, finds either all of the old content or all of the new. */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  options: AtomicWriteOptions = {},
): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  // The library makes a single write() call and ignores how much it wrote, so a nearly full disk would leave a cut
  // file in place. It is given nothing to write, and its temporary file is filled here, where a short write fails.
  const fill = async (temporary: string): Promise<void> => {
    await options.onTemporary?.(temporary);
    if (options.mode !== undefined) await fs.chmod(temporary, 0o600);
    await fs.writeFile(temporary, content);
  };
  await naming(path, writeFileAtomic(path, Buffer.alloc(0), { mode: options.mode, tmpfileCreated: fill }));
}

/** The folders that would have to be made for a file, deepest first. */
export async function missingFolders(file: string): Promise<string[]> {
  const folder = paths.dirname(file);
  return (await naming(folder, ifPresent(fs.stat(folder)))) ? [] : [folder, ...(await missingFolders(folder))];
}

/** Removes those of the folders that are empty, deepest first. */
export async function removeEmptyFolders(folders: readonly string[]): Promise<void> {
  for (const folder of [...new Set(folders)].sort((a, b) => b.length - a.length)) {
    await fs.rmdir(folder).catch(() => {});
  }
}
