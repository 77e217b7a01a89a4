import { type Check, describeLeftOut, paths, Refusal, selectableNames } from "@audit/core";
import { findPluginTargets, isRuneLayout, pluginFilesLeftOut, pluginsAround, staticChecks } from "@audit/plugins";
import type { Workspace } from "@audit/repo";
import { existingPath, type Workflow, withLeftOut } from "@audit/workflow";
import { selectsRune } from "./audit.ts";
import { finishAudit } from "./finish.ts";
import { projectOf, runsJob, staticJob } from "./jobs.ts";
import type { PluginConfig, PluginRequest } from "./request.ts";
import { type Scope, scopeOf } from "./scope.ts";

const allChecks = async (): Promise<Check<never>[]> => (await import("@audit/rune")).checksWithRune();

/** With `isEnclosing`, a file stands for the plugin that holds it. */
function foldersAt(path: string, workspace: Workspace, isEnclosing: boolean | undefined): string[] {
  const found = findPluginTargets(path, workspace);
  return found.length === 0 && isEnclosing ? pluginsAround(path, workspace) : found;
}

const hasRuns = async (project: string, workspace: Workspace): Promise<boolean> =>
  (await import("@audit/runs")).findRunFolder(project, workspace) !== undefined;

/** A rule of another mode would otherwise run nothing and pass. */
async function requireInScope(only: readonly string[], { inFiles, inRuns }: Scope): Promise<void> {
  const known =
    selectsRune({ only }) || (only.length > 0 && inRuns.length > 0) ? await allChecks() : pluginWorkflow.checks;
  const checks = known.filter(({ id, always }) => always || [...inFiles, ...inRuns].includes(id));
  const names = selectableNames(checks).map((name) => name.toLowerCase());
  const stray = only.find((name) => !names.includes(name.toLowerCase()));
  if (stray) throw new Refusal(`--only ${stray} is outside this --mode and --dimension. --mode all has every rule.`);
}

export const pluginWorkflow: Workflow<PluginRequest, PluginConfig> = {
  checks: staticChecks(),
  allChecks,
  profilesAt: (target, workspace) => (isRuneLayout(target, workspace) ? ["rune"] : []),

  async named(targets, request) {
    const { workspace, options } = request;
    const { query, apply } = request.own;
    if (apply && options.fix) throw new Refusal("Use --apply or --fix, not both.");
    if (apply && options.record === false && !options.dryRun)
      throw new Refusal("--apply has to record what it does; leave out --no-record.");
    const scope = scopeOf(request.own);
    await requireInScope(options.only ?? [], scope);
    const searched = (targets.length > 0 ? targets : ["."]).map((target) => existingPath(target, request));
    const project = projectOf(searched[0] ?? request.cwd, request);
    if (query) {
      const { finishQuery, queryJob } = await import("@audit/rune");
      return { jobs: [queryJob(query, project, request)], finish: finishQuery };
    }

    for (const path of searched) await workspace.prepare(path);
    const leftOut = scope.inFiles.length > 0 ? searched.flatMap((path) => pluginFilesLeftOut(path, workspace)) : [];
    const folders =
      scope.inFiles.length > 0 ? [...new Set(searched.flatMap((path) => foldersAt(path, workspace, true)))] : [];
    if (
      folders.length === 0 &&
      (scope.inRuns.length === 0 || (scope.inFiles.length > 0 && !(await hasRuns(project, workspace))))
    ) {
      const none = `Found no plugin, marketplace, or .claude folder with agents or hooks under ${searched.join(" or ")}.`;
      throw new Refusal([none, ...describeLeftOut(leftOut, request.cwd)].join("\n"));
    }
    const session = { scope, folders, project };
    const jobs = searched.reduce(
      (found, path) =>
        withLeftOut(
          "plugin",
          path,
          found,
          leftOut.filter((file) => paths.isInside(path, file.path)),
        ),
      folders.map((folder) => staticJob(folder, scope.inFiles, leftOut, request, true)),
    );
    return {
      jobs: scope.inRuns.length > 0 ? [...jobs, await runsJob(session, request)] : jobs,
      finish: (report, run) => finishAudit(report, run, session),
    };
  },

  async discover(path, request) {
    const { workspace, options } = request;
    const folders = foldersAt(path, workspace, options.enclosing);
    const leftOut = pluginFilesLeftOut(path, workspace);
    const jobs = folders.map((folder) => staticJob(folder, scopeOf({}).inFiles, leftOut, request, false));
    return withLeftOut("plugin", path, jobs, leftOut);
  },
};
