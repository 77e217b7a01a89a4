import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { causeOf, InputError } from "@audit/core";
import type { AuditFlags } from "./flags.ts";
import type { Format } from "./formats.ts";
import type { Host } from "./host.ts";

const FORMAT_BY_ENDING: Record<string, Format> = {
  ".html": "html",
  ".htm": "html",
  ".json": "json",
  ".md": "markdown",
  ".markdown": "markdown",
  ".sarif": "sarif",
  ".sarif.json": "sarif",
};

function formatOfFile(file: string): Format | undefined {
  const name = file.toLowerCase();
  return FORMAT_BY_ENDING[name.endsWith(".sarif.json") ? ".sarif.json" : extname(name)];
}

/** Settles where the report goes and in which format. A file that cannot be written is refused before any work. */
export function withDestination(flags: AuditFlags, host: Host): AuditFlags {
  const { output, format, reviewExport, dryRun } = flags;
  if (reviewExport && !dryRun) requireWritable(reviewExport, host);
  if (!output || output === "-") return { ...flags, output: undefined };
  requireWritable(output, host);
  return { ...flags, format: format ?? formatOfFile(output) };
}

/** Only looks, so that a run which fails leaves no empty file and an earlier report whole. */
function requireWritable(file: string, { cwd }: Host): void {
  const path = resolve(cwd, file);
  let isFolder: boolean;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    isFolder = file.endsWith("/") || stats?.isDirectory() === true;
    // The slash makes a file in the folder's place an error.
    if (!isFolder) accessSync(stats ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw new InputError(file, causeOf(error));
  }
  if (isFolder) throw new InputError(file, "it is a folder; name a file in it");
}

export function save(file: string, text: string, { cwd }: Host): void {
  try {
    writeFileSync(resolve(cwd, file), text);
  } catch (error) {
    throw new InputError(file, causeOf(error));
  }
}
