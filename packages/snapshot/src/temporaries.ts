// A run that is killed during an atomic write leaves its temporary file beside the target. The store keeps a note of
// the one in use, so that recovery removes exactly that file and nothing of the user's.
import * as fs from "node:fs/promises";
import { paths } from "@audit/core";

const noteIn = (storeFolder: string): string => paths.join(storeFolder, ".writing");

/** Runs a write, keeping a note of its temporary file for as long as that exists. */
export async function noteTemporary(
  storeFolder: string,
  write: (onTemporary: (path: string) => Promise<void>) => Promise<void>,
): Promise<void> {
  const note = `${noteIn(storeFolder)}.${process.pid}`;
  const clear = (): Promise<void> => fs.rm(note, { force: true }).catch(() => {});
  await clear();
  try {
    // The note only serves tidying up, so a disk too full for it must not stop a rollback.
    await write((temporary) => fs.writeFile(note, temporary, { flag: "wx" }).catch(() => {}));
  } finally {
    await clear();
  }
}

/** Removes what a killed run left beside these files. Call it with the store's lock held. */
export async function removeTemporaries(storeFolder: string, files: readonly string[]): Promise<void> {
  const notes = new Map<string, string>();
  for (const name of await fs.readdir(storeFolder)) {
    const note = paths.join(storeFolder, name);
    if (note.startsWith(noteIn(storeFolder))) notes.set(paths.basename(await fs.readFile(note, "utf8")), note);
  }

  for (const file of files) {
    const prefix = `${paths.basename(file)}.`;
    for (const name of await fs.readdir(paths.dirname(file)).catch(() => [])) {
      if (!name.startsWith(prefix) || !/^\d{3,10}$/.test(name.slice(prefix.length))) continue;
      const path = paths.join(paths.dirname(file), name);
      const note = notes.get(name);
      // One that was opened but not yet noted is still empty.
      if (note || (await fs.lstat(path)).size === 0) await fs.unlink(path);
      if (note) await fs.unlink(note);
    }
  }
}
