import { paths } from "@audit/core";
import { STATE_FOLDER } from "@audit/snapshot";

/** Where a project keeps the memory of its audits. */
export interface Layout {
  project: string;
  /** One folder for each role, with its `MEMORY.md`. */
  echoes: string;
  /** One folder for each recorded audit. */
  reports: string;
}

export function layoutOf(project: string, isRune: boolean): Layout {
  return {
    project,
    echoes: paths.join(project, isRune ? ".rune" : STATE_FOLDER, "echoes"),
    reports: paths.join(project, isRune ? "tmp" : STATE_FOLDER, "self-audit"),
  };
}
