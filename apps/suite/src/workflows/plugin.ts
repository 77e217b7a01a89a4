import { type AuditResult, describeLeftOut, type LeftOut, paths, Refusal, selectableNames } from "@audit/core";
import {
  activeRunMarker,
  auditRuns,
  auditStatic,
  DIMENSIONS,
  findPluginTargets,
  findRunFolder,
  guarded,
  memoryChecks,
  pipelineChecks,
  pipelineProject,
  pluginFilesLeftOut,
  type RunMetrics,
  recordStoreOf,
  type Scope,
  type ScopeRequest,
  type SuggestionSettings,
  scopeOf,
  staticChecks,
  staticFixPolicy,
  withheldFixes,
} from "@audit/plugin";
import { pluginsAround } from "../hosts/plugins-around.ts";
import type { FixOptions } from "../options.ts";
import { existingPath } from "./existing-path.ts";
import { withLeftOut } from "./left-out.ts";
import type { Job, Request, Workflow } from "./workflow.ts";

export interface PluginRequest extends ScopeRequest {
  /** Proposes fixes for recurring findings, and commits each that is approved. */
  apply?: Pick<FixOptions, "yes" | "onPreview"> | undefined;
  /** How long to wait for another audit that is writing. Default 30,000. */
  lockWaitMs?: number | undefined;
  /** Asks the memory of past audits, and audits nothing. The answer is the report's one section. */
  query?:
    | { kind: "history" }
    | { kind: "inject"; phase: string }
    | ({ kind: "suggest" } & SuggestionSettings)
    | undefined;
}

/** What `named` found out, for `finish`. */
export interface PluginSession {
  scope: Scope;
  /** The folders of the static audit. */
  folders: string[];
  /** The folder with the pipeline's state. */
  project: string;
  runMetrics?: RunMetrics;
}

const sessions = new WeakMap<Request, PluginSession>();

function projectOf(target: string, { workspace, project }: Request): string {
  const path = workspace.kindOf(target) === "folder" ? target : paths.dirname(target);
  const boundary = workspace.repositoryOf(path) ?? (paths.isInside(project, path) ? project : path);
  return pipelineProject(path, boundary, workspace);
}

function staticJob(folder: string, dimensions: readonly string[], leftOut: readonly LeftOut[], request: Request): Job {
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
        ...{ ...settings, ...settings.config?.plugin, configDir },
        leftOut: leftOut.filter(({ path }) => paths.isInside(folder, path)),
        skip: [...skip, ...unwanted],
        adjust: (finding) => adjust(guarded(finding, fixing)),
      });
      // A bare `audit --fix` has no last step in which to say so.
      const withheld = options.workflow ? [] : withheldFixes(findings).map(({ file, reason }) => `${file}: ${reason}`);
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

function runsJob(session: PluginSession, { options, workspace }: Request): Job {
  const { project, folders, scope } = session;
  return {
    // Two jobs with one path would be taken for the same job.
    path: folders.includes(project) ? (findRunFolder(project, workspace) ?? paths.join(project, ".rune/arc")) : project,
    store: recordStoreOf(project).folder,
    async run(settings) {
      const selection = { dimensions: scope.inRuns, id: options.plugin?.arcId, limit: options.plugin?.runs };
      const { metrics, ...result } = await auditRuns(project, { ...settings, ...selection });
      session.runMetrics = metrics;
      return result;
    },
  };
}

/** A rule of another mode would otherwise run nothing and pass. */
function requireInScope(only: readonly string[], { inFiles, inRuns }: Scope): void {
  const checks = plugin.checks.filter(({ id, always }) => always || [...inFiles, ...inRuns].includes(id));
  const names = selectableNames(checks).map((name) => name.toLowerCase());
  const stray = only.find((name) => !names.includes(name.toLowerCase()));
  if (stray) throw new Refusal(`--only ${stray} is outside this --mode and --dimension. --mode all has every rule.`);
}

export const plugin: Workflow = {
  checks: [...staticChecks, ...pipelineChecks, ...memoryChecks],

  async named(targets, request) {
    const { workspace, options } = request;
    const { query, apply } = options.plugin ?? {};
    if (apply && options.fix) throw new Refusal("Use --apply or --fix, not both.");
    if (apply && options.record === false && !options.dryRun)
      throw new Refusal("--apply has to record what it does; leave out --no-record.");
    const scope = scopeOf(options.plugin ?? {});
    requireInScope(options.only ?? [], scope);
    const searched = (targets.length > 0 ? targets : ["."]).map((target) => existingPath(target, request));
    const project = projectOf(searched[0] ?? request.cwd, request);
    if (query) return [(await import("./plugin-queries.ts")).queryJob(query, project, request)];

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
    sessions.set(request, session);
    const jobs = searched.reduce(
      (found, path) =>
        withLeftOut(
          "plugin",
          path,
          found,
          leftOut.filter((file) => paths.isInside(path, file.path)),
        ),
      folders.map((folder) => staticJob(folder, scope.inFiles, leftOut, request)),
    );
    return scope.inRuns.length > 0 ? [...jobs, runsJob(session, request)] : jobs;
  },

  async discover(path, request) {
    const { workspace, options } = request;
    const found = findPluginTargets(path, workspace);
    const folders = found.length === 0 && options.enclosing ? pluginsAround(path, workspace) : found;
    const leftOut = pluginFilesLeftOut(path, workspace);
    const jobs = folders.map((folder) => staticJob(folder, scopeOf({}).inFiles, leftOut, request));
    return withLeftOut("plugin", path, jobs, leftOut);
  },

  async finish(report, run) {
    const session = sessions.get(run.request);
    if (session) return (await import("./plugin-memory.ts")).finishAudit(report, run, session, plugin.checks);
    return (await import("./plugin-queries.ts")).finishQuery(report, run);
  },
};
