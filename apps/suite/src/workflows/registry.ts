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

/** One workflow, or all of them. */
export function loadWorkflows(name?: WorkflowName): Promise<Workflow[]> {
  return Promise.all((name ? [WORKFLOWS[name]] : Object.values(WORKFLOWS)).map((load) => load()));
}
