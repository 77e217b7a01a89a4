import { paths } from "@audit/core";

/** The nearest folder of personal memories at or above a path. `otherRoot` holds projects besides those of `configDir`. */
export function personalFolderOf(path: string, configDir: string | undefined, otherRoot?: string): string | undefined {
  const roots = [configDir && paths.join(configDir, "projects"), otherRoot];
  return paths.ancestors(path).find((folder) => {
    const parent = paths.dirname(folder);
    const isSubagents = configDir !== undefined && parent === paths.join(configDir, "agent-memory");
    return isSubagents || (paths.basename(folder) === "memory" && roots.includes(paths.dirname(parent)));
  });
}
