import { rmSync, writeFileSync } from "node:fs";
import * as fs from "node:fs/promises";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, errorCode, paths } from "@audit/core";
import { WriteRefused } from "./errors.ts";

export interface LockOptions {
  /** How long to wait for another run. Default 30,000. */
  waitMs?: number;
}

interface Owner {
  pid: number;
  host: string;
}

const HEARTBEAT_MS = 1000;
/** An owner that cannot be asked, or whose process id may have been reused, is dead after this long without a heartbeat. */
const SILENT_OWNER_MS = 120_000;
/** A lock has no owner file only for an instant, unless its run was killed in that instant. */
const NO_OWNER_MS = 10_000;
/** The library would let several waiting runs remove a stale lock at once, and one remove the lock that another just took. */
const NEVER_STALE = Number.MAX_SAFE_INTEGER;

/** Runs `action` while no other run holds the folder's lock. The lock of a run that died is taken over. */
export async function withLock<Result>(
  folder: string,
  action: () => Promise<Result>,
  options: LockOptions = {},
): Promise<Result> {
  const lockPath = paths.join(folder, ".lock");
  const release = await acquire(lockPath, options.waitMs ?? 30_000);
  // On Ctrl-C the library removes the lock itself, but knows nothing of the owner's file.
  const disown = (): void => rmSync(ownerPath(lockPath), { force: true });
  process.once("exit", disown);
  try {
    return await action();
  } finally {
    await fs.rm(ownerPath(lockPath), { force: true }).catch(() => {});
    process.off("exit", disown);
    await release().catch(() => {});
  }
}

/** Whether a running process holds the folder's lock. */
export async function isLocked(folder: string): Promise<boolean> {
  const owner = await readOwner(ownerPath(paths.join(folder, ".lock")));
  return owner !== undefined && owner.host === hostname() && !isDead(owner);
}

const ownerPath = (lockPath: string): string => `${lockPath}.owner`;

async function acquire(lockPath: string, waitMs: number): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const deadline = Date.now() + waitMs;
  for (;;) {
    const owner = await readOwner(ownerPath(lockPath));
    if (await isAbandoned(lockPath)) await clearAbandoned(lockPath);
    let release: (() => Promise<void>) | undefined;
    try {
      release = await lockfile.lock(lockPath, {
        lockfilePath: lockPath,
        realpath: false,
        stale: NEVER_STALE,
        update: HEARTBEAT_MS,
        // The default throws from a timer, in the middle of a write. Each write checks its file again anyway.
        onCompromised() {},
      });
      await fs.rm(ownerPath(lockPath), { force: true });
      // In one step with the return, so that Ctrl-C cannot fall between this and the listener that clears it away.
      writeFileSync(ownerPath(lockPath), JSON.stringify({ pid: process.pid, host: hostname() }), { flag: "wx" });
      return release;
    } catch (error) {
      await release?.().catch(() => {});
      if (errorCode(error) !== "ELOCKED") throw new WriteRefused(lockPath, causeOf(error));
    }
    if (Date.now() >= deadline) {
      throw new WriteRefused(
        lockPath,
        `another run holds the lock${owner ? ` (process ${owner.pid} on ${owner.host})` : ""}`,
      );
    }
    await sleep(20 + Math.random() * 60);
  }
}

async function readOwner(path: string): Promise<Owner | undefined> {
  try {
    if (!(await fs.lstat(path)).isFile()) return undefined;
    const { pid, host } = JSON.parse(await fs.readFile(path, "utf8"));
    return Number.isInteger(pid) && pid > 0 && typeof host === "string" ? { pid, host } : undefined;
  } catch {
    return undefined;
  }
}

function isDead({ pid, host }: Owner): boolean {
  if (host !== hostname()) return false;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

async function isAbandoned(lockPath: string): Promise<boolean> {
  const owner = await readOwner(ownerPath(lockPath));
  // Read again, since an owner that let go and then ended looks just like one that died holding the lock.
  if (owner && isDead(owner)) return (await readOwner(ownerPath(lockPath)))?.pid === owner.pid;
  const heartbeat = (await fs.stat(lockPath).catch(() => undefined))?.mtimeMs ?? Date.now();
  return Date.now() - heartbeat > (owner ? SILENT_OWNER_MS : NO_OWNER_MS);
}

/** Several runs may see the same abandoned lock. They take turns, and each looks again before it removes anything. */
async function clearAbandoned(lockPath: string): Promise<void> {
  const { default: lockfile } = await import("proper-lockfile");
  const turn = `${lockPath}.clearing`;
  const release = await lockfile
    .lock(turn, { lockfilePath: turn, realpath: false, onCompromised() {} })
    .catch(() => undefined);
  try {
    if (!release || !(await isAbandoned(lockPath))) return;
    await fs.rm(ownerPath(lockPath), { force: true });
    await fs.rmdir(lockPath);
  } catch {
    // The next attempt to take the lock reports whatever is in the way.
  } finally {
    await release?.().catch(() => {});
  }
}
