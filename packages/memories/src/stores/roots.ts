import { InputError, paths, Refusal } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";

/** Where a run takes place, and what the user named. All but the last three are absolute paths. */
export interface StoreSearch {
  workspace: Workspace;
  cwd: string;
  /** The top of the repository that holds `cwd`, or `cwd` itself. */
  project: string;
  home: string | undefined;
  configDir: string | undefined;
  env: Readonly<Record<string, string | undefined>>;
  root?: string | undefined;
  dir?: string | undefined;
  repo?: string | undefined;
}

export interface Roots {
  /** The folder of projects or, for `--dir`, of memories; with symlinks resolved. */
  root: string;
  source: "--dir" | "--root" | "CLAUDE_MEMORY_ROOT" | "CLAUDE_CONFIG_DIR" | "default";
}

export function absolutePath(written: string, { cwd, home }: Pick<StoreSearch, "cwd" | "home">): string {
  return paths.resolve(
    cwd,
    toPosix(written).replace(/^~(?=\/|$)/, () => home ?? "~"),
  );
}

/** The real path of a folder that the user named. Throws an InputError unless it can be listed. */
export function namedFolder(written: string, what: string, search: StoreSearch): string {
  const { files } = search.workspace;
  if (written === "") throw new Refusal(`The ${what} is an empty path.`);
  const path = absolutePath(written, search);
  const kind = files.stat(path)?.kind;
  if (kind !== "folder") throw new InputError(path, `the ${what} ${kind ? "is not a folder" : "does not exist"}`);
  files.list(path);
  return files.realPath(path) ?? path;
}

/** A root that was named and cannot be read is an error: no other takes its place. */
export function resolveRoots(search: StoreSearch): Roots {
  const { workspace, configDir, env } = search;
  if (search.dir !== undefined) return { root: namedFolder(search.dir, "memory folder", search), source: "--dir" };

  const named = search.root ?? (env.CLAUDE_MEMORY_ROOT || undefined);
  if (named !== undefined) {
    const source = search.root === undefined ? "CLAUDE_MEMORY_ROOT" : "--root";
    const root = namedFolder(named, `memory root from ${source}`, search);
    return { root, source };
  }
  if (!configDir) throw new Refusal("There is no home folder to find memories in. Name them with --root or --dir.");
  if (env.CLAUDE_CONFIG_DIR) namedFolder(configDir, "folder in CLAUDE_CONFIG_DIR", search);
  const root = paths.join(configDir, "projects");
  return {
    root: workspace.files.realPath(root) ?? root,
    source: env.CLAUDE_CONFIG_DIR ? "CLAUDE_CONFIG_DIR" : "default",
  };
}
