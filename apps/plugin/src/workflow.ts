import { type AuditResult, describeLeftOut, type LeftOut, paths, Refusal, selectableNames } from "@audit/core";
import { auditRuns, findRunFolder, pipelineChecks } from "@audit/runs";
import { existingPath, type Job, type Request, type Workflow, withLeftOut } from "@audit/workflow";
import { guarded, withheldFixes } from "./apply/guards.ts";
import { DIMENSIONS, type Scope, scopeOf } from "./dimensions.ts";
import { activeRunMarker, pipelineProject, recordStoreOf } from "./layout.ts";
import { memoryChecks } from "./memory/checks.ts";
import type { PluginRequest, PluginSession } from "./plugin-request.ts";
import { pluginsAround } from "./plugins-around.ts";
import {
  auditStatic,
  findPluginTargets,
  isRuneLayout,
  pluginFilesLeftOut,
  staticChecks,
  staticFixPolicy,
} from "./static/index.ts";
import type { StaticOptions } from "./static/target.ts";

type PluginConfig = Pick<StaticOptions, "retiredNames">;

function projectOf(target: string, { workspace, project }: Request<PluginRequest>): string {
  const path = workspace.kindOf(target) === "folder" ? target : paths.dirname(target);
  const boundary = workspace.repositoryOf(path) ?? (paths.isInside(project, path) ? project : path);
  return pipelineProject(path, boundary, workspace);
}

function staticJob(
  folder: string,
  dimensions: readonly string[],
  leftOut: readonly LeftOut[],
  request: Request<PluginRequest>,
  isNamed: boolean,
): Job<PluginConfig> {
  const { configDir, options } = request;
  const project = projectOf(folder, request);
  const unwanted = DIMENSIONS.filter(({ id, analysis }) => analysis === "static" && !dimensions.includes(id)).map(
    ({ id }) => id,
  );
  return {
    path: folder,
    store: recordStoreOf(project).folder,
    policy: () => staticFixPolicy(folder),
    async run({ adjust = (finding) => finding, skip = [], ...settings }): Promise<AuditResult> {
      const fixing = options.fix && { isRunActive: Boolean(activeRunMarker(project, settings.workspace)) };
      const { audit, findings } = await auditStatic(folder, {
        ...{ ...settings, ...settings.config, configDir },
        leftOut: leftOut.filter(({ path }) => paths.isInside(folder, path)),
        skip: [...skip, ...unwanted],
        adjust: (finding) => adjust(guarded(finding, fixing)),
      });
      // A bare `audit --fix` has no last step in which to say so.
      const withheld = isNamed ? [] : withheldFixes(findings).map(({ file, reason }) => `${file}: ${reason}`);
      const sections = [
        ...audit.sections,
        ...(withheld.length > 0 ? [{ title: "Fixes held back", lines: [...new Set(withheld)] }] : []),
      ];
      return {
        audit: { ...audit, checks: audit.checks.filter(({ id }) => !unwanted.includes(id)), sections },
        findings,
      };
    },
  };
}

function runsJob(session: PluginSession, { own, workspace }: Request<PluginRequest>): Job<PluginConfig> {
  const { project, folders, scope } = session;
  return {
    // Two jobs with one path would be taken for the same job.
    path: folders.includes(project) ? (findRunFolder(project, workspace) ?? paths.join(project, ".rune/arc")) : project,
    store: recordStoreOf(project).folder,
    async run(settings) {
      const selection = { dimensions: scope.inRuns, id: own.arcId, limit: own.runs };
      const { metrics, ...result } = await auditRuns(project, { ...settings, ...selection });
      session.runMetrics = metrics;
      return result;
    },
  };
}

/** A rule of another mode would otherwise run nothing and pass. */
function requireInScope(only: readonly string[], { inFiles, inRuns }: Scope): void {
  const checks = pluginWorkflow.checks.filter(({ id, always }) => always || [...inFiles, ...inRuns].includes(id));
  const names = selectableNames(checks).map((name) => name.toLowerCase());
  const stray = only.find((name) => !names.includes(name.toLowerCase()));
  if (stray) throw new Refusal(`--only ${stray} is outside this --mode and --dimension. --mode all has every rule.`);
}

export const pluginWorkflow: Workflow<PluginRequest, PluginConfig> = {
  checks: [...staticChecks, ...pipelineChecks, ...memoryChecks],
  profilesAt: (target, workspace) => (isRuneLayout(target, workspace) ? ["rune"] : []),

  async named(targets, request) {
    const { workspace, options } = request;
    const { query, apply } = request.own;
    if (apply && options.fix) throw new Refusal("Use --apply or --fix, not both.");
    if (apply && options.record === false && !options.dryRun)
      throw new Refusal("--apply has to record what it does; leave out --no-record.");
    const scope = scopeOf(request.own);
    requireInScope(options.only ?? [], scope);
    const searched = (targets.length > 0 ? targets : ["."]).map((target) => existingPath(target, request));
    const project = projectOf(searched[0] ?? request.cwd, request);
    if (query) {
      const { finishQuery, queryJob } = await import("./plugin-queries.ts");
      return { jobs: [queryJob(query, project, request)], finish: finishQuery };
    }

    for (const path of searched) await workspace.prepare(path);
    const leftOut = scope.inFiles.length > 0 ? searched.flatMap((path) => pluginFilesLeftOut(path, workspace)) : [];
    const folders =
      scope.inFiles.length > 0 ? [...new Set(searched.flatMap((path) => findPluginTargets(path, workspace)))] : [];
    if (
      folders.length === 0 &&
      (scope.inRuns.length === 0 || (scope.inFiles.length > 0 && !findRunFolder(project, workspace)))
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
      jobs: scope.inRuns.length > 0 ? [...jobs, runsJob(session, request)] : jobs,
      finish: async (report, run) =>
        (await import("./plugin-memory.ts")).finishAudit(report, run, session, pluginWorkflow.checks),
    };
  },

  async discover(path, request) {
    const { workspace, options } = request;
    const found = findPluginTargets(path, workspace);
    const folders = found.length === 0 && options.enclosing ? pluginsAround(path, workspace) : found;
    const leftOut = pluginFilesLeftOut(path, workspace);
    const jobs = folders.map((folder) => staticJob(folder, scopeOf({}).inFiles, leftOut, request, false));
    return withLeftOut("plugin", path, jobs, leftOut);
  },
};
