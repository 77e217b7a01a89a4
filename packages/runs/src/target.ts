import type { Selection } from "@audit/core";
import type { Judge } from "@audit/judge";
import type { Workspace } from "@audit/repo";
import type { RunSet } from "./model.ts";

export interface RunTarget extends RunSet {
  workspace: Workspace;
  root: string;
  judge?: Judge | undefined;
  selection?: Selection;
}
