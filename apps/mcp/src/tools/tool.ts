import type { AuditOptions, Surroundings } from "@audit/suite";
import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Roots } from "../roots.ts";

/** What the tools of one connection share. */
export interface Toolbox extends Omit<Surroundings, "cwd"> {
  server: McpServer;
  roots: Roots;
}

export const READ_ONLY = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

export const targetSchema = {
  path: z
    .string()
    .default(".")
    .describe("A file or folder inside the roots. A relative path starts from the first root"),
  only: z.array(z.string()).optional().describe("Run only these rules or checks"),
};

/** An audit that reads nothing outside the roots and writes nothing. `file` is set when the target is one. */
export function targetOf(
  { path, only }: { path: string; only?: string[] | undefined },
  { roots, home, env }: Toolbox,
): { options: AuditOptions; file: string | undefined } {
  const target = roots.resolve(path);
  return {
    options: {
      ...{ cwd: roots.around(target), home, env, targets: [target], only: only?.length ? only : undefined },
      ...{ files: roots, enclosing: true, dryRun: true },
    },
    file: roots.stat(target)?.kind === "folder" ? undefined : target,
  };
}
