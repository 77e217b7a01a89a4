import { paths, Refusal, type Report } from "@audit/core";
import {
  type Discovery,
  discoverStores,
  type MemoryOptions,
  memoriesLeftOut,
  pickStores,
  storesNamed,
  WriteRecords,
} from "@audit/memories";
import { findGitHubCli } from "@audit/net";
import type { Workspace } from "@audit/repo";
import {
  archiveBeside,
  defaultArchive,
  type FinishedRun,
  type Job,
  type Request,
  type Workflow,
  withLeftOut,
} from "@audit/workflow";
import { auditMemories, summarize } from "./audit.ts";
import { memoryChecks } from "./checks.ts";
import type { MemoryRun } from "./run.ts";
import { storesAt } from "./stores-at.ts";

export interface MemoryRequest {
  /** The folder of projects. By default `CLAUDE_MEMORY_ROOT`, then `projects` in Claude Code's folder. */
  root?: string | undefined;
  /** One folder of memories, instead of a root. */
  dir?: string | undefined;
  /** The repository that the memories describe. */
  repo?: string | undefined;
}

const rootLine = ({ root, source }: Discovery): string => `Memory root: ${root} (${source})`;

/** A folder named by `--dir` may be in a repository, so its archive is the default one. */
function archiveFor({ root, source }: Discovery, { configDir, workspace }: Request): string | undefined {
  if (source === "--root" || source === "CLAUDE_MEMORY_ROOT") return archiveBeside(root);
  return configDir && defaultArchive(configDir, workspace);
}

function accessOf({ options }: Request): Pick<MemoryOptions, "gh" | "online"> {
  return { gh: findGitHubCli(options.env ?? {}), online: Boolean(options.online) };
}

async function chooseStores(targets: readonly string[], request: Request<MemoryRequest>): Promise<Discovery> {
  const memory = request.own;
  const { env = {}, prompter, announce, fix, now = new Date() } = request.options;
  if (memory.dir !== undefined && (targets.length > 0 || memory.root !== undefined)) {
    throw new Refusal("--dir names the memories outright, so it takes neither a project nor --root.");
  }
  const search = { ...request, ...memory, env };
  const found = await discoverStores(search);
  const elsewhere = found.stores.filter(({ folder }) => !paths.isInside(found.root, folder));
  announce?.([rootLine(found), ...elsewhere.map(({ folder }) => `Also: ${folder}`)].join("\n"));

  let { stores } = found;
  if (targets.length > 0) stores = storesNamed(targets, stores, search);
  else if (prompter && !fix?.yes && stores.length > 1) stores = await pickStores(stores, prompter, search, now);
  if (memory.repo !== undefined && targets.length === 0 && stores.length > 1) {
    throw new Refusal(`--repo is for one project, and ${stores.length} have memories. Name the project, or use --dir.`);
  }
  return { ...found, stores };
}

async function finish(audited: Report, run: MemoryRun, finished: FinishedRun): Promise<Report> {
  const { fix } = finished.request.options;
  if (run.stores.length === 0) return { ...audited, notes: [rootLine(run), ...run.notes, "No project has memories."] };

  const fixed = fix && (await (await import("./fix/approve.ts")).fixMemories(audited, run, finished));
  const report = fixed?.report ?? audited;
  const notes = [
    rootLine(run),
    ...run.notes,
    ...(report.notes ?? []),
    ...summarize([...run.projects.values()]),
    ...(fixed?.closing ?? []),
  ];
  return { ...report, notes };
}

export const memoryWorkflow: Workflow<MemoryRequest> = {
  checks: memoryChecks,

  async named(targets, request) {
    const found = await chooseStores(targets, request);
    const run: MemoryRun = { ...found, archive: archiveFor(found, request), projects: new Map() };
    const { fix, record } = request.options;
    if ((fix || record) && !run.archive)
      throw new Refusal("There is no home folder to keep the archive in. Set CLAUDE_CONFIG_DIR.");
    const access = accessOf(request);
    const records = new WeakMap<Workspace, WriteRecords>();
    // The jobs have no fix policy: a memory's fixes are chosen across all the stores, in `finish`.
    const jobs = run.stores.map(
      (store): Job => ({
        path: store.folder,
        store: run.archive,
        async run(settings) {
          if (!records.has(settings.workspace)) records.set(settings.workspace, await WriteRecords.read(run.archive));
          const { project, ...result } = await auditMemories(store, {
            ...settings,
            ...access,
            records: records.get(settings.workspace),
          });
          run.projects.set(store, project);
          return result;
        },
      }),
    );
    return { jobs, stateRoot: run.archive ?? false, finish: (report, finished) => finish(report, run, finished) };
  },

  async discover(path, request) {
    const jobs = (await storesAt(path, request)).map(
      (store): Job => ({
        path: store.folder,
        async run(settings) {
          const { audit, findings } = await auditMemories(store, { ...settings, ...accessOf(request) });
          const review = findings.some(({ origin, fix }) => fix && origin === "model") ? " --review" : "";
          const mending = {
            title: "Fixes",
            lines: [`Only audit memory edits a memory: audit memory --dir ${audit.target}${review} --fix`],
          };
          return {
            audit: { ...audit, sections: [...audit.sections, ...(findings.some(({ fix }) => fix) ? [mending] : [])] },
            findings: findings.map(({ fix: _fix, ...finding }) => finding),
          };
        },
      }),
    );
    return withLeftOut("memory", path, jobs, memoriesLeftOut(path, request.workspace));
  },
};
