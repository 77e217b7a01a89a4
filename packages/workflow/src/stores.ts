import { paths } from "@audit/core";
import { Workspace } from "@audit/repo";
import { projectStore } from "@audit/snapshot";
import type { Locations } from "./locations.ts";

const ARCHIVE_NAME = "memory-archive";

/** Where the snapshots of a memory root's files are kept. */
export const archiveBeside = (root: string): string => paths.join(paths.dirname(root), ARCHIVE_NAME);

/** The archive of the default memory root, whether or not that exists yet. */
export function defaultArchive(configDir: string, { files }: Workspace): string {
  const root = paths.join(files.realPath(configDir) ?? configDir, "projects");
  return archiveBeside(files.realPath(root) ?? root);
}

/** The stores in which a bare change id is looked for. */
export function knownStores({ project, configDir }: Locations): string[] {
  return [
    projectStore(project).folder,
    ...(configDir ? [defaultArchive(configDir, new Workspace({ trusted: [configDir] }))] : []),
  ];
}

/** The shortest argument that makes `audit undo` find a change from here. */
export function undoArgument({ id, path }: { id: string; path: string }, locations: Locations): string {
  const { files } = new Workspace({ trusted: knownStores(locations) });
  return knownStores(locations).some((store) => files.realPath(store) === paths.dirname(paths.dirname(path)))
    ? id
    : path;
}
