import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { findPluginTargets } from "./locate.ts";

/** Outside a repository, nothing else says where to stop looking. */
const MOST_LEVELS = 5;

/** The nearest plugin, marketplace or project with hooks whose audit reads a file; none for a folder. */
export function pluginsAround(file: string, workspace: Workspace): string[] {
  if (workspace.kindOf(file) !== "file") return [];
  const top = workspace.repositoryOf(paths.dirname(file));
  const folders = paths
    .ancestors(paths.dirname(file))
    .filter((folder, level) => (top ? paths.isInside(top, folder) : level < MOST_LEVELS));
  for (const folder of folders) {
    // A plugin's audit leaves hidden folders alone.
    if (/^\.[^/]+\//.test(paths.display(folder, file))) break;
    // Asking by the manifest's folder, which need not exist, spares a walk of the folder.
    const found = findPluginTargets(paths.join(folder, ".claude-plugin"), workspace);
    if (found.length > 0) return found;
  }
  return [];
}
