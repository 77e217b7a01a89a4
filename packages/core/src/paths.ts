// Paths are written with forward slashes on every system, so that reports and fingerprints are the same everywhere.

const ROOT = /^(?:[A-Za-z]:\/|\/\/(?=[^/])|\/)/;
const NEEDS_NORMALIZING = /\/\/|(?:^|\/)\.\.?(?:\/|$)|.\/$/;

export function isAbsolute(path: string): boolean {
  return ROOT.test(path);
}

export function normalize(path: string): string {
  if (!NEEDS_NORMALIZING.test(path)) return path || ".";
  const root = ROOT.exec(path)?.[0] ?? "";
  const kept: string[] = [];
  for (const segment of path.slice(root.length).split("/")) {
    if (segment === "" || segment === ".") continue;
    if (segment !== "..") kept.push(segment);
    else if (kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (!root) kept.push(segment);
  }
  return root + kept.join("/") || ".";
}

export function join(...parts: string[]): string {
  let path = "";
  for (const part of parts) if (part) path += path === "" || path === "/" ? part : `/${part}`;
  return normalize(path);
}

/** `path` itself when it is absolute, and otherwise `path` seen from `base`. */
export function resolve(base: string, path: string): string {
  return isAbsolute(path) ? normalize(path) : join(base, path);
}

export function dirname(path: string): string {
  const slash = path.lastIndexOf("/");
  if (slash > 2) return path.slice(0, slash);
  const root = ROOT.exec(path)?.[0] ?? "";
  return slash < root.length ? root || "." : path.slice(0, slash);
}

export function basename(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The extension with its dot, or "" for a name such as `Makefile` or `.gitignore`. */
export function extname(path: string): string {
  const name = basename(path);
  const dot = name.lastIndexOf(".");
  return dot > 0 ? name.slice(dot) : "";
}

/** Whether `path` is `folder` or lies under it. Compares names only: symlinks are the caller's concern. */
export function isInside(folder: string, path: string): boolean {
  if (path.length <= folder.length) return path === folder;
  // On paths this long, `startsWith` takes several times as long.
  return (path[folder.length] === "/" || folder.endsWith("/")) && path.indexOf(folder) === 0;
}

/** The way from a folder to a path, with `..` where needed. */
export function relative(folder: string, path: string): string {
  const from = folder.split("/").filter(Boolean);
  const to = path.split("/").filter(Boolean);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/") || ".";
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
