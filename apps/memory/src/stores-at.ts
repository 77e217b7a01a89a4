import { paths } from "@audit/core";
import { committedStores, discoverStores, type MemoryStore } from "@audit/memories";
import { toPosix } from "@audit/repo";
import { type CommonRequest, personalFolderOf } from "@audit/workflow";

/** The committed memories at or under a path and, with `enclosing`, the personal ones around it. */
export async function storesAt(path: string, request: CommonRequest): Promise<MemoryStore[]> {
  const { workspace, cwd, configDir, options } = request;
  const named = options.env?.CLAUDE_MEMORY_ROOT;
  const otherRoot = named && paths.resolve(cwd, toPosix(named));
  const dir = options.enclosing ? personalFolderOf(path, configDir, otherRoot) : undefined;
  if (dir && workspace.kindOf(dir) === "folder") {
    const { stores } = await discoverStores({ ...request, env: options.env ?? {}, dir });
    // Discovery resolves symlinks, but the caller knows its files by the path that it gave.
    return stores.map((store) => ({ ...store, folder: dir }));
  }
  return committedStores(path, workspace).filter(({ folder }) => !configDir || !paths.isInside(configDir, folder));
}
