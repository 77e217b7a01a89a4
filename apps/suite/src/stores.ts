import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { projectStore, type StoredChange } from "@audit/snapshot";
import type { Locations } from "./surroundings.ts";

/** The stores in which a bare change id is looked for. */
export function knownStores({ project }: Locations): string[] {
  return [projectStore(project).folder];
}

/** Where undoing a change may write. It goes by where the store lies, never by what its manifest claims. */
export function rootsForUndo(change: StoredChange, { project, configDir }: Locations, workspace: Workspace): string[] {
  const owner = /^(.*)\/\.audit\/snapshots$/.exec(paths.dirname(change.folder))?.[1];
  const levels = configDir ? ["skills", "local/skills", "commands"].map((name) => paths.join(configDir, name)) : [];
  // An installed skill is often a symlink into a dotfiles repository.
  const installed = levels
    .filter((level) => workspace.kindOf(level) === "folder")
    .flatMap((level) => [
      level,
      ...workspace.files.list(level).flatMap(({ name, kind }) => (kind === "symlink" ? paths.join(level, name) : [])),
    ]);
  return [owner ?? project, ...installed.filter((folder) => workspace.kindOf(folder))];
}
