import { paths, Refusal } from "@audit/core";
import type { Files } from "./files/files.ts";
import { memoryFiles } from "./files/memory.ts";
import type { Commit, GitBackend } from "./git/backend.ts";
import { diskBackend } from "./git/disk.ts";
import type { Log } from "./git/log.ts";
import { Uncommitted } from "./trees/uncommitted.ts";
import { WorkTree } from "./trees/work-tree.ts";
import { Workspace } from "./workspace.ts";

/** A work tree beside an earlier commit. */
export interface Comparison {
  /** Absolute paths of the files that were added, edited or removed since, committed or not. */
  changed: Set<string>;
  /** Files and history as they were at that commit. */
  before: Workspace;
}

/**
 * Compares the work tree at `root` with the commit where HEAD left `revision`. `undefined` before the first commit.
 * Throws a Refusal when there is no such repository or revision.
 */
export async function compareWith(
  revision: string,
  root: string,
  { workspace }: { workspace: Workspace },
): Promise<Comparison | undefined> {
  const history = await workspace.history(root);
  if ("unavailable" in history) throw new Refusal(`Cannot tell what changed in ${root}: ${history.unavailable}.`);
  const { head } = history;
  if (!head) return undefined;
  const backend = diskBackend(root);
  const base = await backend.forkPoint?.(revision);
  if (!base) {
    const hint = history.isShallow ? " The clone is shallow; fetch the whole history." : "";
    throw new Refusal(`Cannot tell what changed: the repository has no revision "${revision}".${hint}`);
  }

  await workspace.prepare(root);
  const committed = await backend.files(base);
  const since = new Uncommitted(WorkTree.at(root, workspace), base, committed);
  const edits = [...committed.keys()].flatMap((path) => since.editOf(path) ?? []);
  const changes = [...edits, ...(await since.removals(history)), ...since.additions()];
  const atBase: GitBackend = {
    ...backend,
    facts: async () => ({ ...(await backend.facts()), head: base }),
    log: async () => ancestorsOf(base, await history.log()),
  };

  const old = await backend.objects(changes.flatMap(({ before }) => before ?? []));
  const restored = changes.flatMap(({ path, before = "" }) => {
    const content = old.get(before)?.content;
    return content ? [[paths.join(root, path), content] as const] : [];
  });
  const added = changes.flatMap(({ path, before }) => (before ? [] : paths.join(root, path)));
  const files = memoryFiles(Object.fromEntries(restored), { over: without(new Set(added), root, workspace.files) });
  return {
    changed: new Set(changes.map(({ path }) => paths.join(root, path))),
    before: new Workspace({
      files,
      git: (folder) => (folder === root ? atBase : diskBackend(folder)),
      sharesIndexesWith: workspace,
    }),
  };
}

const ancestorsOf = (id: string, log: Log): Commit[] => log.commits.filter((commit) => log.isAncestor(commit.id, id));

/** Hides some files, and the folders that hold nothing else. */
function without(hidden: Set<string>, root: string, files: Files): Files {
  const folders = new Set([...hidden].flatMap((file) => paths.ancestors(paths.dirname(file))));
  const list: Files["list"] = (folder) =>
    files.list(folder).filter(({ name }) => !hidden.has(paths.join(folder, name)));
  for (const folder of [...folders].sort((a, b) => b.length - a.length)) {
    if (paths.isInside(root, folder) && list(folder).length === 0) hidden.add(folder);
  }
  return {
    list,
    stat: (path) => (hidden.has(path) ? undefined : files.stat(path)),
    realPath: (path) => (hidden.has(path) ? undefined : files.realPath(path)),
    read: (path, most) => files.read(path, most),
  };
}
