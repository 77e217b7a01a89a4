// Replacing a file gives its name a new inode, which would part it from its other names.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs/promises";
import { groupBy } from "@audit/core";
import { naming, sameState } from "./disk.ts";
import { WriteRefused } from "./errors.ts";
import type { Plan, PlannedFile } from "./plan.ts";

export interface HardLinks {
  /** For an edited file, all its names, when the plan gives each the same content. */
  namesOf: Map<string, string[]>;
  /** A refusal for each edited file that has a name which would keep the old content. */
  parted: WriteRefused[];
}

export async function hardLinksIn({ files }: Plan): Promise<HardLinks> {
  const linked: (PlannedFile & { inode: string; count: number })[] = [];
  for (const file of files.filter(({ before, after }) => before && after)) {
    const { dev, ino, nlink } = await naming(file.path, fs.stat(file.path, { bigint: true }));
    if (nlink > 1) linked.push({ ...file, inode: `${dev}:${ino}`, count: Number(nlink) });
  }

  const links: HardLinks = { namesOf: new Map(), parted: [] };
  for (const group of groupBy(linked, ({ inode }) => inode).values()) {
    const names = group.map(({ path }) => path);
    const isWhole = group.every(({ count, after }) => count === names.length && sameState(after, group[0].after));
    for (const path of names) {
      if (isWhole) links.namesOf.set(path, names);
      else links.parted.push(new WriteRefused(path, "it has a hard link that would not get the same change"));
    }
  }
  return links;
}

/** Makes `path` another name of `existing`, in one step. */
export async function relink(
  existing: string,
  path: string,
  onTemporary: (path: string) => Promise<void>,
): Promise<void> {
  const temporary = `${path}.${randomBytes(4).readUInt32BE()}`;
  await onTemporary(temporary);
  await naming(path, fs.link(existing, temporary));
  await naming(path, fs.rename(temporary, path)).finally(() => fs.rm(temporary, { force: true }));
}
