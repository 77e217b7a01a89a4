import { nearMiss, paths, Refusal, selectableNames } from "@audit/core";
import { toPosix } from "@audit/repo";
import { suppressionCheck } from "./project/suppression-rules.ts";
import { existingPath } from "./workflows/existing-path.ts";
import { loadWorkflows, loadWorkflowsFor } from "./workflows/registry.ts";
import type { Job, Request, Workflow } from "./workflows/workflow.ts";

/** The workflows that a request may need. Selecting and recording go by the rules of all. */
export async function workflowsFor({ options, workspace, cwd }: Request): Promise<Workflow[]> {
  const { workflow, targets = [], only = [], skip = [], record } = options;
  const searched = (targets.length > 0 ? targets : ["."]).map((target) => paths.resolve(cwd, toPosix(target)));
  if (!workflow) for (const path of searched) await workspace.prepare(path);
  const isPlain = !workflow && !record && only.length + skip.length === 0;
  return isPlain && searched.every((path) => workspace.kindOf(path) === "folder")
    ? loadWorkflowsFor(searched, workspace)
    : loadWorkflows(workflow);
}

/** A misspelt `only` would otherwise run nothing and pass. */
export function requireKnownNames(workflows: readonly Workflow[], { options }: Request): void {
  const known = selectableNames([...workflows.flatMap(({ checks }) => checks), suppressionCheck]);
  for (const [flag, names] of Object.entries({ "--only": options.only, "--skip": options.skip })) {
    const unknown = names?.find((name) => !known.some((candidate) => candidate.toLowerCase() === name.toLowerCase()));
    if (unknown === undefined) continue;
    const similar = nearMiss(unknown, known);
    const checks = [...new Set(workflows.flatMap((workflow) => workflow.checks.map(({ id }) => id)))].join(", ");
    throw new Refusal(
      `${flag}: no rule or check is named "${unknown}". ${similar ? `Did you mean ${similar}?` : `The checks are ${checks}.`}`,
    );
  }
}

/** The jobs that a request means, each once, and the paths that were searched for them. */
export async function findJobs(
  workflows: readonly Workflow[],
  request: Request,
): Promise<{ jobs: Job[]; searched: string[] }> {
  const targets = (request.options.targets ?? []).map(toPosix);
  const searched = request.options.workflow
    ? []
    : (targets.length > 0 ? targets : ["."]).map((target) => searchable(target, request));

  const jobs: Job[] = [];
  for (const workflow of workflows) {
    const found = request.options.workflow
      ? await workflow.named(targets, request)
      : (await Promise.all(searched.map((path) => workflow.discover(path, request)))).flat();
    jobs.push(...new Map(found.map((job) => [job.path, job])).values());
  }
  return { jobs, searched };
}

function searchable(target: string, request: Request): string {
  const { files } = request.workspace;
  const path = existingPath(target, request);
  // Fails with the cause if the folder cannot be listed, which would otherwise look like an empty one.
  if (files.stat(path)?.kind === "folder") files.list(path);
  return path;
}
