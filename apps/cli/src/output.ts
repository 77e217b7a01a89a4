import { extname, resolve } from "node:path";
import { InputError } from "@audit/core";
import { requireDestination } from "@audit/suite";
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

/** Settles where the report goes and in which format. A file that may not be written is refused before any work. */
export async function withDestination(flags: AuditFlags, { cwd }: Host): Promise<AuditFlags> {
  const { output, format, reviewExport } = flags;
  if (!output || output === "-") return { ...flags, output: undefined };
  await requireDestination(output, cwd);
  if (reviewExport && resolve(cwd, reviewExport) === resolve(cwd, output) && !output.startsWith("/dev/"))
    throw new InputError(output, "--output and --review-export need a file each");
  return { ...flags, format: format ?? formatOfFile(output) };
}
