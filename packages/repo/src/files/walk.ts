import { compareText, InputError, LIMITS, paths, requireWithin } from "@audit/core";
import type { Files } from "./files.ts";
import { LEADS_OUTSIDE } from "./guarded.ts";
import type { NameTest } from "./ignore-rules.ts";

export interface Listing {
  /** Absolute paths, sorted. */
  files: string[];
  /** Folders that could not be listed and symlinks that were not followed. */
  problems: InputError[];
  /** The files and folders that git ignores. Nothing below such a folder was looked at. */
  ignored: string[];
  /** The symlinks to folders that were not entered, since their files have a name of their own. */
  aliases: string[];
}

export interface Walk {
  listing: Listing;
  /** Each symlink that was met, with where it leads. */
  links: Map<string, string>;
}

export interface WalkOptions {
  /** A symlink is followed only while its target lies inside this folder. */
  boundary: string;
  /** Its test also takes a path below the folder, where no `.git` or `.gitignore` lies on the way. */
  skippedIn(folder: string): NameTest;
  /** Whether git's index holds a path or anything below it. No pattern leaves such a path out. */
  isTracked(path: string): boolean;
}

const NEVER_AUDITED = new Set([".git", ".audit", "node_modules"]);

/** Every file under a folder. Each real folder is entered once, by its own name if that lies under `root`. */
export function walk(files: Files, root: string, { boundary, skippedIn, isTracked }: WalkOptions): Walk {
  const listing: Listing = { files: [], problems: [], ignored: [], aliases: [] };
  const links = new Map<string, string>();
  const entered: string[] = [];

  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      listing.problems.push(error);
    }
  }

  function follow(link: string, depth: number): void {
    const target = files.realPath(link);
    if (!target) {
      const written = files.linkTarget?.(link) ?? "";
      // It will lead somewhere once the dependencies are installed.
      if (written.includes("node_modules/")) return;
      throw new InputError(link, `it is a symbolic link to nothing${written && ` (${written})`}`);
    }
    links.set(link, target);
    if (entered.length === 0) entered.push(files.realPath(root) ?? root);
    const realBoundary = files.realPath(boundary) ?? boundary;
    const { kind, isOutside } = files.stat(link) ?? {};
    if (isOutside || (!paths.isInside(realBoundary, target) && !paths.isInside(entered[0] as string, target)))
      throw new InputError(link, LEADS_OUTSIDE, { isUnfollowed: true });
    if (kind === "file") listing.files.push(link);
    if (kind !== "folder") return;
    if (entered.some((seen) => paths.isInside(seen, target) || paths.isInside(target, seen))) {
      listing.aliases.push(link);
      return;
    }
    entered.push(target);
    enter(link, depth);
  }

  /** `above` and `way` are the last test that was asked for, and the path from its folder to this one. */
  function enter(folder: string, depth: number, above?: NameTest, way = ""): void {
    requireWithin("nesting", depth, "levels of folders", folder);
    if (listing.files.length > LIMITS.files) return;
    const prefix = folder.endsWith("/") ? folder : `${folder}/`;
    const entries = files.list(folder).sort((a, b) => compareText(a.name, b.name));
    const inherits = above !== undefined && !entries.some(({ name }) => name === ".git" || name === ".gitignore");
    const isSkipped = inherits ? above : skippedIn(folder);
    const lead = inherits ? way : "";
    for (const { name, kind } of entries) {
      if (NEVER_AUDITED.has(name)) continue;
      const path = prefix + name;
      const matches = isSkipped(lead + name, kind === "folder");
      if (matches && !isTracked(path)) listing.ignored.push(path);
      else if (kind === "file") listing.files.push(path);
      else if (kind === "folder")
        guarded(() => enter(path, depth + 1, matches ? undefined : isSkipped, `${lead}${name}/`));
      else if (kind === "symlink") guarded(() => follow(path, depth + 1));
    }
  }

  guarded(() => enter(root, 0));
  guarded(() => requireWithin("files", listing.files.length, "files, and the rest were not listed", root));
  listing.files.sort();
  return { listing, links };
}

/** What a walk of a folder would list, cut from the walk of one above it; `undefined` where the two could differ. */
export function listingWithin({ listing, links }: Walk, folder: string): Listing | undefined {
  const { files, problems } = listing;
  if (files.length > LIMITS.files || problems.some(({ file }) => paths.isInside(folder, file))) return undefined;
  for (const [link, target] of links)
    if (paths.isInside(link, folder) || (paths.isInside(folder, link) && !paths.isInside(folder, target)))
      return undefined;
  // `0` is the character after `/`.
  const inside = files.slice(firstFrom(files, `${folder}/`), firstFrom(files, `${folder}0`));
  // The walk may have skipped the folder.
  if (inside.length === 0) return undefined;
  const prefix = `${folder}/`;
  return {
    files: inside,
    problems: [],
    ignored: listing.ignored.filter((path) => path.startsWith(prefix)),
    aliases: listing.aliases.filter((link) => link.startsWith(prefix)),
  };
}

function firstFrom(sorted: readonly string[], least: string): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
