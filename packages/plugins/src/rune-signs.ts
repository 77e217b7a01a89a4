// The little that has to be known about Rune to decide whether to load `@audit/rune`, and to keep out of its runs' way.
import { paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import type { Owner } from "./owner.ts";

export const PHASE_CONSTANTS = "skills/arc/references/arc-phase-constants.md";

/** Rune itself, or a fork of it under another name. */
export function isRune({ name, root, files }: Owner): boolean {
  return name === "rune" || files.includes(paths.join(root, PHASE_CONSTANTS));
}

export const hasRuneFolder = (project: string, workspace: Workspace): boolean =>
  workspace.kindOf(paths.join(project, ".rune")) === "folder";

/** The file that shows that a pipeline run is under way, if one is. */
export function activeRunMarker(project: string, workspace: Workspace): string | undefined {
  return [".rune", ".claude"]
    .map((folder) => paths.join(folder, "arc-phase-loop.local.md"))
    .find((marker) => workspace.kindOf(paths.join(project, marker)));
}
