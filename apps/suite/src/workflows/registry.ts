import { contextualizersLeftOut, findContextualizers } from "@audit/context";
import { paths } from "@audit/core";
import { projectFilesUnder } from "@audit/platform";
import type { Workspace } from "@audit/repo";
import type { Workflow } from "./workflow.ts";

/** Loaded on demand, so that one workflow does not pay for the start-up of the others. */
export const WORKFLOWS = {
  context: async () => (await import("./context.ts")).context,
  skills: async () => (await import("./skills.ts")).skills,
  instructions: async () => (await import("./instructions.ts")).instructions,
  memory: async () => (await import("./memory.ts")).memory,
  plugin: async () => (await import("./plugin.ts")).plugin,
  claims: async () => (await import("./claims.ts")).claims,
} satisfies Record<string, () => Promise<Workflow>>;

export type WorkflowName = keyof typeof WORKFLOWS;

/** Every path that a workflow could find anything in matches its mark, or lies beside a name that does. */
const MARKS: Partial<Record<WorkflowName, RegExp>> = {
  memory: /\/\.claude(?:\/|$)/,
  plugin: /\/\.claude(?:-plugin)?(?:\/|$)|\/hooks\/hooks\.json$/,
  claims: /\/research\/drafts\//,
};

/** One workflow, or all of them. */
export function loadWorkflows(name?: WorkflowName): Promise<Workflow[]> {
  return Promise.all((name ? [WORKFLOWS[name]] : Object.values(WORKFLOWS)).map((load) => load()));
}

/** Those that may have something to audit in some folders. Loading the others would be a fifth of a large audit's time. */
export function loadWorkflowsFor(folders: readonly string[], workspace: Workspace): Promise<Workflow[]> {
  const seen = folders.flatMap((folder) => [
    folder,
    // Git may ignore the first, and a marketplace above may be all that makes the folder a plugin.
    ...[
      paths.join(folder, ".claude"),
      ...paths.ancestors(folder).map((above) => paths.join(above, ".claude-plugin")),
    ].filter((path) => workspace.kindOf(path)),
    ...projectFilesUnder(folder, workspace).files,
    ...workspace.notCheckedOut(folder),
  ]);
  const mayApply = (name: WorkflowName): boolean =>
    name === "context"
      ? folders.some(
          (folder) =>
            findContextualizers(folder, workspace).length + contextualizersLeftOut(folder, workspace).length > 0,
        )
      : seen.some((path) => MARKS[name]?.test(path) ?? true);
  return Promise.all((Object.keys(WORKFLOWS) as WorkflowName[]).filter(mayApply).map((name) => WORKFLOWS[name]()));
}
