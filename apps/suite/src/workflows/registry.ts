import type { Workflow } from "./workflow.ts";

/** Loaded on demand, so that one workflow does not pay for the start-up of the others. */
export const WORKFLOWS = {
  context: async () => (await import("./context.ts")).context,
  skills: async () => (await import("./skills.ts")).skills,
  plugin: async () => (await import("./plugin.ts")).plugin,
} satisfies Record<string, () => Promise<Workflow>>;

export type WorkflowName = keyof typeof WORKFLOWS;

/** One workflow, or all of them. */
export function loadWorkflows(name?: WorkflowName): Promise<Workflow[]> {
  return Promise.all((name ? [WORKFLOWS[name]] : Object.values(WORKFLOWS)).map((load) => load()));
}
