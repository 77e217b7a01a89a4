import { rmSync } from "node:fs";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { paths } from "@audit/core";
import { naming, realPathOf } from "./disk.ts";
import type { Plan } from "./plan.ts";

export interface Sandbox {
  /** The copy, under the original's name, with the plan applied. */
  folder: string;
  /** An empty folder beside it, for a home or temporary files. */
  scratch: string;
}

/** Returns what is wrong, or `undefined` when the copy is sound. */
export type Validator = (sandbox: Sandbox) => Promise<string | undefined>;

/** Tries a plan on a throwaway copy of a whole folder. The folder itself is only read. */
export async function validateInSandbox(
  original: string,
  plan: Plan,
  validate: Validator,
): Promise<string | undefined> {
  const source = await realPathOf(original);
  const top = await realPathOf(await naming(tmpdir(), fs.mkdtemp(`${tmpdir()}/audit-sandbox-`)));
  const sandbox = { folder: paths.join(top, "copy", paths.basename(original)), scratch: paths.join(top, "scratch") };
  const remove = (): void => rmSync(top, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", remove);
  try {
    await fs.mkdir(sandbox.scratch);
    await copyFolder(source, sandbox.folder, source);
    for (const { path, after } of plan.files.filter((file) => paths.isInside(source, file.path))) {
      const copy = paths.join(sandbox.folder, paths.display(source, path));
      await fs.rm(copy, { force: true });
      if (!after) continue;
      await fs.mkdir(paths.dirname(copy), { recursive: true });
      await naming(copy, fs.writeFile(copy, after.bytes, { mode: after.mode }));
    }
    return await validate(sandbox);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** Symlinks are re-aimed at the copy, and those that leave the folder are dropped, so that nothing leads back out. */
async function copyFolder(from: string, to: string, top: string): Promise<void> {
  await fs.mkdir(to, { recursive: true });
  for (const entry of await naming(from, fs.readdir(from, { withFileTypes: true }))) {
    const [source, copy] = [paths.join(from, entry.name), paths.join(to, entry.name)];
    if (entry.name === ".git" || entry.name === ".audit") continue;
    if (entry.isDirectory()) await copyFolder(source, copy, top);
    else if (entry.isFile()) await naming(source, fs.copyFile(source, copy));
    else if (entry.isSymbolicLink()) {
      const target = await realPathOf(source).catch(() => undefined);
      if (target && paths.isInside(top, target)) await fs.symlink(paths.relative(from, target), copy);
    }
  }
}
