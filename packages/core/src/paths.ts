// Paths are written with forward slashes on every system, so that reports and fingerprints are the same everywhere.
// A backslash is a letter like any other, since a file's name may hold one.
import posix from "path-browserify";
import { LIMITS } from "./limits.ts";

/** What stands before a POSIX path on Windows: a drive, or the first slash of `//server/share`. */
const VOLUME = /^(?:[A-Za-z]:(?=\/)|\/(?=\/[^/]))/;
/** An empty name, `.` or `..`. Most paths have none, and joining them is concatenation. */
const NOT_NORMAL = /\/\/|(?:^|\/)\.\.?(?:\/|$)|\/$/;

const volumeOf = (path: string): string => VOLUME.exec(path)?.[0] ?? "";

export const basename = (path: string): string => posix.basename(path);
export const extname = (path: string): string => posix.extname(path);

export function isAbsolute(path: string): boolean {
  return posix.isAbsolute(path.slice(volumeOf(path).length));
}

/** Without `.`, `..` or a closing slash, so that one place has one path. */
export function normalize(path: string): string {
  return join(path);
}

export function join(first = "", ...rest: string[]): string {
  const volume = volumeOf(first);
  const joined = [first.slice(volume.length), ...rest].filter(Boolean).join("/");
  if (joined && !NOT_NORMAL.test(joined)) return volume + joined;
  // Resolving `..` takes the square of the length. What is past the limit names nothing, so it is kept as one name.
  const excess = joined.slice(LIMITS.pathCharacters).replaceAll("/", "|");
  const path = posix.normalize(joined.slice(0, LIMITS.pathCharacters) + excess);
  return volume + (path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path);
}

/** `path` itself when it is absolute, and otherwise `path` seen from `base`. */
export function resolve(base: string, path: string): string {
  return isAbsolute(path) ? normalize(path) : join(base, path);
}

export function dirname(path: string): string {
  const volume = volumeOf(path);
  return volume + posix.dirname(path.slice(volume.length));
}

/** Whether `path` is `folder` or lies under it. Compares names only: symlinks are the caller's concern. */
export function isInside(folder: string, path: string): boolean {
  if (path.length <= folder.length) return path === folder;
  // On paths this long, `startsWith` takes several times as long.
  return (path[folder.length] === "/" || folder.endsWith("/")) && path.indexOf(folder) === 0;
}

/** The way from a folder to a path, with `..` where needed. */
export function relative(folder: string, path: string): string {
  // Both start from the root, or the library would ask the process for its folder.
  return posix.relative(`/${folder}`, `/${path}`) || ".";
}

/** A path as reports give it: from `root` when it lies inside, and otherwise absolute. */
export function display(root: string, path: string): string {
  if (!isInside(root, path)) return path;
  return path.slice(root.endsWith("/") ? root.length : root.length + 1) || ".";
}

/** `path` and each folder above it, nearest first. */
export function ancestors(path: string): string[] {
  const found = [path];
  for (let parent = dirname(path); parent !== found.at(-1); parent = dirname(parent)) found.push(parent);
  return found;
}
