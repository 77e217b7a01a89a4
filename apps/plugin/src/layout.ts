import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { findRunFolder } from "@audit/runs";
import { prepareStateFolder, STATE_FOLDER, type Store } from "@audit/snapshot";

/** Where a project keeps the memory of its audits. */
export interface Layout {
  project: string;
  /** One folder for each role, with its `MEMORY.md`. */
  echoes: string;
  /** One folder for each recorded audit. */
  reports: string;
}

export const hasRuneFolder = (project: string, workspace: Workspace): boolean =>
  workspace.kindOf(paths.join(project, ".rune")) === "folder";

/** The nearest folder with a pipeline's state, from `path` up to `boundary`; otherwise `boundary`. */
export function pipelineProject(path: string, boundary: string, workspace: Workspace): string {
  const hasState = (folder: string): boolean =>
    hasRuneFolder(folder, workspace) || Boolean(findRunFolder(folder, workspace));
  return paths.ancestors(path).find((folder) => paths.isInside(boundary, folder) && hasState(folder)) ?? boundary;
}

export function layoutOf(project: string, isRune: boolean): Layout {
  return {
    project,
    echoes: paths.join(project, isRune ? ".rune" : STATE_FOLDER, "echoes"),
    reports: paths.join(project, isRune ? "tmp" : STATE_FOLDER, "self-audit"),
  };
}

/** The file that shows that a pipeline run is under way, if one is. */
export function activeRunMarker(project: string, workspace: Workspace): string | undefined {
  return [".rune", ".claude"]
    .map((folder) => paths.join(folder, "arc-phase-loop.local.md"))
    .find((marker) => workspace.kindOf(paths.join(project, marker)));
}

/** The snapshots of what recording overwrites. They are kept apart, so that a bare `audit undo` still means the last fix. */
export function recordStoreOf(root: string): Store {
  const inside = "plugin/snapshots";
  return {
    folder: paths.join(root, STATE_FOLDER, inside),
    base: root,
    prepare: async () => void (await prepareStateFolder(root, inside)),
  };
}
