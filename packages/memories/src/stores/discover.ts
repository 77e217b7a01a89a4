import { compareText, InputError, JsonDocument, type LeftOut, notCheckedOut, paths } from "@audit/core";
import { projectFilesUnder } from "@audit/platform";
import type { Workspace } from "@audit/repo";
import { absolutePath, namedFolder, type Roots, resolveRoots, type StoreSearch } from "./roots.ts";
import { filesOf, type MemoryStore, type PossibleHome } from "./store.ts";
import { workingFolderOf } from "./transcripts.ts";

export interface Discovery extends Roots {
  stores: MemoryStore[];
  /** What was passed over, and why. */
  notes: string[];
}

const TEMPORARY = /^(?:\/private)?(?:\/tmp|\/var\/folders\/[^/]+\/[^/]+\/T)\//;
/** A harness's name and a generated suffix. A real project called `skill-evaluator` has no such hyphen. */
const HARNESS = /\/(?:trigger-eval|skill-eval|skill-eval-origin|pytest)-\w+\//;
const COMMITTED = /^(.*)\/\.claude\/(?:memory|agent-memory(?:-local)?\/[^/]+)(?=\/.+\.md$)/;

/** As the host names a project's folder. It cannot be reversed. */
const encode = (path: string): string => path.replace(/[^A-Za-z0-9]/g, "-");

/** The host cuts a longer name here, and adds a hash of its own making. */
const LONGEST_NAME = 200;
const nameOf = (folder: string): string => encode(folder).slice(-LONGEST_NAME);

function foldersIn(folder: string, workspace: Workspace): string[] {
  if (workspace.kindOf(folder) !== "folder") return [];
  const entries = workspace.files.list(folder).map(({ name }) => paths.join(folder, name));
  return entries.filter((path) => workspace.kindOf(path) === "folder").sort(compareText);
}

/** Finds the memory stores that a run is about. Throws an InputError or a Refusal for a root that cannot be read. */
export async function discoverStores(search: StoreSearch): Promise<Discovery> {
  const roots = resolveRoots(search);
  const notes: string[] = [];
  const repo = search.repo === undefined ? undefined : namedFolder(search.repo, "repository", search);
  const { workspace } = search;

  let stores =
    roots.source === "--dir" ? [await namedStore(roots.root, search)] : await storesUnder(roots.root, search);
  if (roots.source === "default" || roots.source === "CLAUDE_CONFIG_DIR")
    stores.push(...storesElsewhere(stores, search, notes));
  const isWorthAuditing = ({ folder }: MemoryStore): boolean =>
    workspace.kindOf(folder) === "folder" &&
    (filesOf(folder, workspace).length > 0 || workspace.walk(folder).problems.length > 0);
  const byRealPath = new Map(
    stores
      .filter(isWorthAuditing)
      .toReversed()
      .map((store) => [workspace.files.realPath(store.folder), store]),
  );
  stores = [...byRealPath.values()].reverse();
  return {
    ...roots,
    stores: repo ? stores.map((store) => ({ ...store, repository: repo, possibleHomes: undefined })) : stores,
    notes,
  };
}

/** Sessions that ran in the home folder or at the top of the disk were about no one project. */
function repositoryAt(cwd: string | undefined, { workspace, home }: StoreSearch): string | undefined {
  return cwd && cwd !== home && paths.dirname(cwd) !== cwd && workspace.kindOf(cwd) === "folder" ? cwd : undefined;
}

async function namedStore(folder: string, search: StoreSearch): Promise<MemoryStore> {
  const { workspace, configDir } = search;
  const cwd = await workingFolderOf(paths.dirname(folder), workspace);
  const isPersonal =
    configDir !== undefined && paths.isInside(workspace.files.realPath(configDir) ?? configDir, folder);
  const holder = isPersonal ? undefined : (COMMITTED.exec(`${folder}/a.md`)?.[1] ?? workspace.repositoryOf(folder));
  const name = cwd ? paths.basename(paths.dirname(folder)) : nameOf(folder);
  return { folder, name, cwd, repository: repositoryAt(cwd ?? holder, search), writeRoot: folder };
}

async function storesUnder(root: string, search: StoreSearch): Promise<MemoryStore[]> {
  const { workspace } = search;
  const projects = foldersIn(root, workspace);
  const stores: MemoryStore[] = [];
  let homes: PossibleHome[] | undefined;
  for (const project of projects) {
    const folder = paths.join(project, "memory");
    if (workspace.kindOf(folder) !== "folder") continue;
    const cwd = await workingFolderOf(project, workspace);
    if (cwd && TEMPORARY.test(cwd) && HARNESS.test(`${cwd}/`)) continue;
    const repository = repositoryAt(cwd, search);
    const store: MemoryStore = { folder, name: paths.basename(project), cwd, repository, writeRoot: root };
    if (cwd && !workspace.kindOf(cwd)) {
      homes ??= await homesAmong(projects, root, search);
      store.possibleHomes = homes;
    }
    stores.push(store);
  }
  return stores;
}

async function homesAmong(projects: readonly string[], root: string, search: StoreSearch): Promise<PossibleHome[]> {
  const name = encode(search.project);
  const homes = new Map([[search.project, name.length > LONGEST_NAME ? undefined : paths.join(root, name)]]);
  for (const project of projects) homes.set((await workingFolderOf(project, search.workspace)) ?? "", project);
  return [...homes].flatMap(([project, folder]) =>
    repositoryAt(project, search) ? { project, folder: folder && paths.join(folder, "memory") } : [],
  );
}

/** Subagents' folders, and those that a setting has moved. */
function storesElsewhere(known: readonly MemoryStore[], search: StoreSearch, notes: string[]): MemoryStore[] {
  const { workspace, configDir = "" } = search;
  const storeAt = (folder: string, repository?: string, writeRoot: string | undefined = folder): MemoryStore => ({
    folder,
    name: nameOf(folder),
    repository,
    writeRoot,
  });
  const movedBy = (settings: string, repository?: string): MemoryStore[] => {
    const folder = autoMemoryDirectory(settings, search, notes);
    return folder ? [storeAt(folder, repository)] : [];
  };
  const subagents = (parent: string, repository?: string): MemoryStore[] =>
    foldersIn(parent, workspace).map((folder) => storeAt(folder, repository, parent));

  const folders = [search.project, ...known.map(({ repository }) => repository)].flatMap(
    (folder) => repositoryAt(folder, search) ?? [],
  );
  const repositories = new Set(folders.map((folder) => workspace.repositoryOf(folder) ?? folder));
  return [
    ...[...repositories].flatMap((repository) => {
      const settings = paths.join(repository, ".claude");
      const isOwn = ({ folder }: MemoryStore): boolean =>
        paths.isInside(workspace.files.realPath(repository) ?? repository, workspace.files.realPath(folder) ?? folder);
      // Whoever wrote the repository chose these places, so those that lead out of it are only read.
      const chosen = [
        ...movedBy(`${settings}/settings.json`, repository),
        ...["agent-memory", "agent-memory-local"].flatMap((name) => subagents(`${settings}/${name}`, repository)),
      ];
      return [
        ...movedBy(`${settings}/settings.local.json`, repository),
        ...chosen.map((store) => (isOwn(store) ? store : { ...store, writeRoot: undefined })),
      ];
    }),
    ...movedBy(paths.join(configDir, "settings.json")),
    ...subagents(paths.join(configDir, "agent-memory")),
  ];
}

function autoMemoryDirectory(settings: string, search: StoreSearch, notes: string[]): string | undefined {
  try {
    const source = search.workspace.readIfPresent(settings);
    const value =
      source && (new JsonDocument(source).value as { autoMemoryDirectory?: unknown } | null)?.autoMemoryDirectory;
    if (value === undefined) return undefined;
    if (typeof value !== "string" || !(value.startsWith("~/") || paths.isAbsolute(value.replaceAll("\\", "/")))) {
      throw new InputError(settings, "autoMemoryDirectory is not an absolute path or one that starts with ~/");
    }
    return absolutePath(value, search);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notes.push(`${error.message}. Any memories that it moves elsewhere were not audited.`);
    return undefined;
  }
}

/** The stores that are kept beside their code, at or under a path. They are only read. */
export function committedStores(path: string, workspace: Workspace): MemoryStore[] {
  const files = workspace.kindOf(path) === "folder" ? projectFilesUnder(path, workspace).files : [path];
  const found = new Map(
    files
      .flatMap((file) => (file.includes("/.claude/") ? [COMMITTED.exec(file)] : []))
      .flatMap((match) => (match ? [[match[0], match[1]]] : [])),
  );
  return Array.from(found, ([folder, repository]) => ({
    folder,
    name: encode(folder),
    repository,
    isFoundInPassing: true,
  }));
}

/** The committed memories at or under a path that are not checked out. */
export function memoriesLeftOut(path: string, workspace: Workspace): LeftOut[] {
  return workspace
    .notCheckedOut(path)
    .filter((file) => COMMITTED.test(file))
    .map(notCheckedOut);
}
