import * as fs from "node:fs/promises";
import { digest, paths } from "@audit/core";
import { confine, type FileState, naming, readState, removeEmptyFolders, sameStamp, stampOf } from "./disk.ts";
import { WriteRefused } from "./errors.ts";
import { isLocked, withLock } from "./lock.ts";
import { type ManifestEntry, readManifest, writeManifest } from "./manifest.ts";
import type { Plan, PlannedFile } from "./plan.ts";
import { listChanges, type StoredChange } from "./store.ts";
import { removeTemporaries } from "./temporaries.ts";

export interface UndoOptions {
  /** A manifest is only a file that anyone could have written, so the caller says where writes may go. */
  roots: readonly string[];
  /** Overwrite edits made since the change. They are snapshotted first. */
  force?: boolean;
}

/**
 * The plan that puts back every byte a change replaced. Apply it like any other, so that it can be undone in turn.
 * Files that are already as they were, as after an interrupted run, are left out.
 */
export async function planUndo(change: StoredChange, { roots, force = false }: UndoOptions): Promise<Plan> {
  const files: PlannedFile[] = [];
  const entries = change.entries.filter(({ outcome }) => outcome !== "refused");
  for (const entry of entries) {
    const path = await confine(paths.resolve(change.base, entry.source), roots);
    const current = await readState(path);
    const stamp = stampOf(current);
    if (sameStamp(stamp, entry.before)) continue;
    if (!force && !sameStamp(stamp, entry.after)) {
      throw new WriteRefused(
        path,
        `it has been ${current ? "edited" : "removed"} since that change; --force overrides`,
      );
    }
    files.push({
      path,
      before: current,
      after: await readSnapshot(change, entry),
      reasons: [`undo ${change.id}`],
      evidence: [],
    });
  }
  return { files, prune: await createdFolders(change, entries, roots), undoes: change.id };
}

async function readSnapshot(
  { folder }: StoredChange,
  { snapshot, before }: ManifestEntry,
): Promise<FileState | undefined> {
  if (!before) return undefined;
  const path = await confine(paths.join(folder, snapshot ?? ""), [folder]);
  const bytes = await naming(path, fs.readFile(path));
  if (digest(bytes) !== before.sha256) throw new WriteRefused(path, "the snapshot is damaged");
  return { bytes, mode: before.mode };
}

function createdFolders(
  { base }: StoredChange,
  entries: readonly ManifestEntry[],
  roots: readonly string[],
): Promise<string[]> {
  const folders = entries.flatMap((entry) => entry.createdFolders ?? []);
  return Promise.all(folders.map((folder) => confine(paths.resolve(base, folder), roots)));
}

/** The changes whose run died while it was writing. */
export async function interruptedChanges(storeFolder: string): Promise<StoredChange[]> {
  const interrupted = (await listChanges(storeFolder)).changes.filter(({ status }) => status === "interrupted");
  return interrupted.length === 0 || (await isLocked(storeFolder)) ? [] : interrupted;
}

/**
 * Closes an interrupted change: each `pending` entry becomes `applied` or `refused` by what its file holds now, and
 * what the dead run left lying about is removed. No audited file is touched.
 */
export async function settleChange(change: StoredChange, roots: readonly string[]): Promise<StoredChange> {
  const storeFolder = paths.dirname(change.folder);
  await withLock(storeFolder, async () => {
    const manifest = await readManifest(change.folder);
    const pending =
      manifest?.entries.filter((entry) => entry.change === change.id && entry.outcome === "pending") ?? [];
    const files: string[] = [];
    for (const entry of pending) {
      const path = await confine(paths.resolve(change.base, entry.source), roots);
      files.push(path);
      if (sameStamp(stampOf(await readState(path)), entry.before)) {
        Object.assign(entry, { outcome: "refused", error: "the run was interrupted before this write" });
      } else entry.outcome = "applied";
    }
    await naming(storeFolder, removeTemporaries(storeFolder, files));
    await removeEmptyFolders(await createdFolders(change, pending, roots));
    if (manifest) await writeManifest(change.folder, manifest);
  });
  return (await listChanges(storeFolder)).changes.find(({ id }) => id === change.id) ?? change;
}
