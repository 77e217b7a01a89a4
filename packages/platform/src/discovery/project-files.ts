import { cached, InputError, ifReadable, paths } from "@audit/core";
import { LEADS_OUTSIDE, type Listing, type Workspace } from "@audit/repo";
import { isHostPlace, partsOf } from "./host-places.ts";

export interface ProjectFiles {
  /** Sorted. A file behind a host's linked folder is here under both of its names. */
  files: string[];
  /** For the name that goes through such a link, the file's own. */
  ownNames: Map<string, string>;
  problems: InputError[];
}

const known = new WeakMap<Listing, ProjectFiles>();

/** A walk of a folder, with what hosts load from it though git ignores it or it lies behind a link. */
export function projectFilesUnder(root: string, workspace: Workspace): ProjectFiles {
  const listing = workspace.walk(root);
  const found = known.get(listing) ?? withHostFiles(root, listing, workspace);
  known.set(listing, found);
  return found;
}

function withHostFiles(root: string, listing: Listing, workspace: Workspace): ProjectFiles {
  const added: string[] = [];
  const ownNames = new Map<string, string>();
  const problems = [...listing.problems];
  const top = workspace.repositoryOf(root) ?? root;
  const reals = new Map<string, string | undefined>();
  const realOf = (path: string): string | undefined =>
    cached(reals, path, () => ifReadable(() => workspace.files.realPath(path)));

  const realTop = (): string => realOf(top) ?? top;
  const ownNameOf = (folder: string): string => paths.join(top, paths.display(realTop(), realOf(folder) ?? folder));

  function add(seenAs: string): void {
    const own = paths.join(ownNameOf(paths.dirname(seenAs)), paths.basename(seenAs));
    added.push(seenAs);
    if (own !== seenAs) ownNames.set(seenAs, own);
  }

  /** `entered` are the real folders on the way, since links may form a circle. */
  function visit(path: string, entered: readonly string[]): void {
    if (!isHostPlace(path)) return;
    const stat = ifReadable(() => workspace.files.stat(path), problems);
    const real = realOf(path);
    if (!stat || !real) return;
    if (stat.isOutside || !paths.isInside(realTop(), real)) {
      problems.push(new InputError(path, LEADS_OUTSIDE, { isUnfollowed: true }));
      return;
    }
    if (stat.kind === "file") add(path);
    if (stat.kind !== "folder" || entered.includes(real)) return;

    const parts = partsOf(path);
    if (parts) for (const part of parts) visit(paths.join(path, part), entered);
    // A link to a folder above it brings nothing that the host would not find without it.
    else if (!paths.isInside(real, realOf(paths.dirname(path)) ?? "")) enter(path, ownNameOf(path), [...entered, real]);
  }

  function enter(seenAs: string, own: string, entered: readonly string[]): void {
    const inner = workspace.walk(own);
    const renamed = (path: string): string => seenAs + path.slice(own.length);
    for (const file of inner.files) add(renamed(file));
    problems.push(...inner.problems.map(({ file, reason, ...rest }) => new InputError(renamed(file), reason, rest)));
    for (const path of passedOver(inner)) visit(renamed(path), entered);
  }

  for (const path of passedOver(listing)) visit(path, []);
  const files = added.length > 0 ? [...new Set([...listing.files, ...added])].sort() : listing.files;
  return { files, ownNames, problems };
}

const passedOver = ({ ignored, aliases }: Listing): string[] => [...ignored, ...aliases];
