import { paths, type Report } from "@audit/core";
import { isHostPlace } from "@audit/platform";
import { toPosix, Workspace } from "@audit/repo";

/** An editor's save or a checkout is many events. */
const SETTLE_MS = 120;

export interface Watch {
  /** Resolves once something has changed since the last call. It rejects when the system cannot watch any more. */
  next(): Promise<void>;
  close(): Promise<void>;
}

/** Watches all that a report rests on: its project, the commits there, and targets outside it. */
export async function watchTargets({ root, audits }: Report, except: readonly string[] = []): Promise<Watch> {
  const { watch } = await import("chokidar");
  const workspace = new Workspace();
  await workspace.prepare(root);
  // An ignored skill is audited with all that it bundles.
  const isLoaded = (path: string): boolean =>
    isHostPlace(path) ||
    (/\/\.\w+\/skills\//.test(path) && workspace.isIgnored(path.replace(/(\/\.\w+\/skills\/[^/]+).*/, "$1"), true));
  const outside = audits.map(({ target }) => target).filter((target) => paths.isAbsolute(target));
  const reflog = paths.join(root, ".git/logs/HEAD");
  const isIgnored = (path: string, isFolder: boolean): boolean => {
    if (paths.isInside(path, reflog) || outside.includes(path)) return false;
    const isTooling = /(?:^|\/)(?:\.git|\.audit|node_modules)(?:\/|$)/.test(paths.display(root, path));
    return isTooling || except.includes(path) || (workspace.isIgnored(path, isFolder) && !isLoaded(path));
  };
  const watcher = watch([root, ...outside], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (path, stats) => stats !== undefined && isIgnored(toPosix(path), stats.isDirectory()),
  });

  let state: "quiet" | "changed" | Error = "quiet";
  let wake = (): void => {};
  let timer: NodeJS.Timeout | undefined;
  const become = (next: typeof state): void => {
    state = next;
    wake();
  };
  watcher.on("error", (error) => become(error as Error));
  watcher.on("all", (_event, path) => {
    if (isIgnored(toPosix(path), false)) return;
    clearTimeout(timer);
    timer = setTimeout(become, SETTLE_MS, "changed");
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  return {
    async next() {
      if (state === "quiet") await new Promise<void>((resolve) => (wake = resolve));
      if (state instanceof Error) throw state;
      state = "quiet";
    },
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}
