import { cached, InputError, paths } from "@audit/core";
import type { FileStat, Files } from "./files.ts";
import { caseTest } from "./letter-case.ts";
import { isOutOfReach } from "./reach.ts";
import type { SteadyFiles } from "./steady.ts";

export const LEADS_OUTSIDE = "it is a symbolic link that leads outside the audited project";

export const MAX_LINKS_IN_A_ROW = 40;
/** All that is told of anything behind a link that leads out, whether or not it exists. */
const OPAQUE: FileStat = { kind: "other", size: 0, mode: 0, modified: new Date(0), isOutside: true };

/** The folder that a symlink must stay inside; `undefined` for one that may lead anywhere. */
export type BoundaryOf = (link: string) => string | undefined;

/** Where a path is on disk, with the links on the way resolved; or the first place outside that it would lead to. */
type Located = { path: string; stat: FileStat | undefined; isMiscased?: true } | { outside: string };

/**
 * Files as an audit may see them. A link is never followed out of its boundary, and a name is found whether its
 * accents are composed or not. Inside a boundary, letter case counts on every disk.
 * Folders are remembered, so a path without links costs no more calls than it did.
 */
export function guardedFiles(files: Files & Partial<SteadyFiles>, boundaryOf: BoundaryOf): Files {
  const peek: NonNullable<Files["peek"]> = (path) => (files.peek ? files.peek(path) : files.stat(path));
  const folders = new Map<string, Located>();
  const isMiscased = caseTest(files);
  let last: { asked: string; found: Located } | undefined;

  function locate(path: string): Located {
    if (isOutOfReach(path)) return { path, stat: undefined };
    // Folders are listed by their real paths, so no link lies on the way to anything that a listing tells of.
    const known = files.recall?.(path);
    if (known) return { path, stat: known === "absent" ? undefined : known };
    const parent = paths.dirname(path);
    if (parent === path) return { path, stat: files.stat(path) };
    const folder = cached(folders, parent, locate);
    if ("outside" in folder) return { outside: paths.join(folder.outside, paths.basename(path)) };

    let real = folder.path === parent ? path : paths.join(folder.path, paths.basename(path));
    if (folder.isMiscased) return { path: real, stat: undefined, isMiscased: true };
    let entry = peek(real);
    if (entry && !folder.stat && files.stat(folder.path)) {
      // The folder has been made since it was last looked for.
      folders.clear();
      return locate(path);
    }
    if (entry && boundaryOf(path) && isMiscased(real)) return { path: real, stat: undefined, isMiscased: true };
    const respelt = !entry && folder.stat?.kind === "folder" && otherSpelling(real);
    if (respelt) [real, entry] = [respelt, peek(respelt)];
    if (!entry || !("target" in entry)) return { path: real, stat: entry };

    const boundary = boundaryOf(path);
    const outside = boundary && exitOf(real, boundary);
    return outside ? { outside } : { path: files.realPath(real) ?? real, stat: files.stat(real) };
  }

  function otherSpelling(path: string): string | undefined {
    const [folder, name] = [paths.dirname(path), paths.basename(path)];
    if (/^[ -~]*$/.test(name)) return undefined;
    const composed = name.normalize("NFC");
    const twin = files.list(folder).find((entry) => entry.name.normalize("NFC") === composed);
    return twin && paths.join(folder, twin.name);
  }

  /** Follows a link by hand, and stops before it looks at anything outside, so that what is there makes no difference. */
  function exitOf(link: string, boundary: string): string | undefined {
    const top = files.realPath(boundary) ?? boundary;
    const pending = [paths.basename(link)];
    let at = paths.dirname(link);
    for (let links = 0; pending.length > 0 && links <= MAX_LINKS_IN_A_ROW; ) {
      const next = paths.join(at, pending.shift() as string);
      if (!paths.isInside(top, next) && !paths.isInside(next, top) && !paths.isInside(next, boundary))
        return paths.join(next, ...pending.filter((name) => name !== ".."));
      const entry = peek(next);
      if (entry && "target" in entry) {
        links++;
        const start = paths.isAbsolute(entry.target) ? paths.ancestors(entry.target).at(-1) : undefined;
        pending.unshift(...entry.target.slice(start?.length).split("/"));
        at = start ?? at;
      } else at = next;
    }
    return paths.isInside(top, at) ? undefined : at;
  }

  /** A read follows its own `stat`, so remembering one answer spares a call for every file. */
  function reach(path: string): string {
    const found = last?.asked === path ? last.found : locate(path);
    if ("outside" in found) throw new InputError(path, LEADS_OUTSIDE);
    if (found.isMiscased) throw new InputError(path, "no such file or folder");
    return found.path;
  }

  function as<Result>(path: string, action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw error instanceof InputError && error.file !== path ? new InputError(path, error.reason) : error;
    }
  }

  return {
    stat(path) {
      const found = as(path, () => locate(path));
      last = { asked: path, found };
      return "outside" in found ? OPAQUE : found.stat;
    },
    linkTarget(path) {
      const entry = as(path, () => peek(paths.join(reach(paths.dirname(path)), paths.basename(path))));
      return entry && "target" in entry ? entry.target : undefined;
    },
    list: (folder) => as(folder, () => files.list(reach(folder))),
    read: (path, most, lent) => as(path, () => files.read(reach(path), most, lent)),
    realPath(path) {
      const found = as(path, () => locate(path));
      return "outside" in found ? found.outside : found.stat && files.realPath(found.path);
    },
  };
}
