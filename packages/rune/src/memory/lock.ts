import { errorCode, paths, Refusal } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { prepareStateFolder, WriteRefused, withLock } from "@audit/snapshot";

export interface AuditLockOptions {
  root: string;
  project: string;
  workspace: Workspace;
  /** Claude Code's folder. A Rune session with another one is somebody else's. */
  configDir: string | undefined;
  /** Default 30,000. */
  waitMs?: number | undefined;
  /** Told who holds the lock, before the wait begins. */
  onWait?: ((holder: string) => void) | undefined;
}

/** Runs `action` while no other plugin audit of the project writes. It is told whether one did in the meantime. */
export async function withAuditLock<Result>(
  options: AuditLockOptions,
  action: (hasWaited: boolean) => Promise<Result>,
): Promise<Result> {
  requireNoRuneAudit(options);
  const folder = await prepareStateFolder(options.root, "plugin");
  let hasLock = false;
  const attempt = (waitMs: number | undefined, hasWaited: boolean): Promise<Result> =>
    withLock(
      folder,
      () => {
        hasLock = true;
        return action(hasWaited);
      },
      { waitMs },
    );
  try {
    return await attempt(0, false);
  } catch (error) {
    if (hasLock || !(error instanceof WriteRefused) || !error.reason.includes("holds the lock")) throw error;
    options.onWait?.(error.reason);
    return attempt(options.waitMs, true);
  }
}

/** Rune's own self-audit writes the same echoes, and announces itself in a state file. */
function requireNoRuneAudit({ project, workspace, configDir }: AuditLockOptions): void {
  const folder = paths.join(project, "tmp");
  for (const { name } of workspace.kindOf(folder) === "folder" ? workspace.files.list(folder) : []) {
    if (!/^\.rune-self-audit-.*\.json$/.test(name)) continue;
    const { status, config_dir, owner_pid, started_at } = stateIn(paths.join(folder, name), workspace);
    if (status !== "running" || config_dir !== configDir || !isAlive(Number(owner_pid))) continue;
    throw new Refusal(
      `Another self-audit is running (process ${owner_pid}, started ${started_at}; see tmp/${name}). Wait for it or cancel it.`,
    );
  }
}

function stateIn(path: string, workspace: Workspace): Record<string, unknown> {
  try {
    return { ...JSON.parse(workspace.readText(path)) };
  } catch {
    // A file that names no owner holds no lock.
    return {};
  }
}

function isAlive(pid: number): boolean {
  try {
    return Number.isInteger(pid) && pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
