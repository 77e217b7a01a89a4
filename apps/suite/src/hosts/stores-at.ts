import { paths } from "@audit/core";
import { committedStores, discoverStores, type MemoryStore } from "@audit/memory";
import { toPosix } from "@audit/repo";
import type { Request } from "../workflows/workflow.ts";

/** The committed memories at or under a path and, with `enclosing`, the personal ones around it. */
export async function storesAt(path: string, request: Request): Promise<MemoryStore[]> {
  const { workspace, configDir, options } = request;
  const dir = options.enclosing ? personalFolderOf(path, request) : undefined;
  if (dir && workspace.kindOf(dir) === "folder") {
    const { stores } = await discoverStores({ ...request, env: options.env ?? {}, dir });
    // Discovery resolves symlinks, but the caller knows its files by the path that it gave.
    return stores.map((store) => ({ ...store, folder: dir }));
  }
  return committedStores(path, workspace).filter(({ folder }) => !configDir || !paths.isInside(configDir, folder));
}

function personalFolderOf(path: string, { cwd, configDir, options }: Request): string | undefined {
  const named = options.env?.CLAUDE_MEMORY_ROOT;
  const roots = [configDir && paths.join(configDir, "projects"), named && paths.resolve(cwd, toPosix(named))];
  return paths.ancestors(path).find((folder) => {
    const parent = paths.dirname(folder);
    const isSubagents = configDir !== undefined && parent === paths.join(configDir, "agent-memory");
    return isSubagents || (paths.basename(folder) === "memory" && roots.includes(paths.dirname(parent)));
  });
}
