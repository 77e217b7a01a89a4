import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "@audit/core";
import { type Command, Option } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, withAuditFlags } from "../flags.ts";
import { runAudit } from "../run-audit.ts";

/** Every other audit takes the folder that holds its files, so people name a folder of memories here too. */
function withDirHint(error: unknown, targets: readonly string[], cwd: string): unknown {
  if (!(error instanceof Refusal)) return error;
  const folder = targets.find(
    (target) => error.message.includes(`"${target}"`) && existsSync(resolve(cwd, target, "MEMORY.md")),
  );
  return folder ? new Refusal(`${error.message} For a folder of memories: audit memory --dir ${folder}`) : error;
}

export function addMemoryCommand({ program, host, finish }: Cli): void {
  const command = program
    .command("memory")
    .description("check saved memories against the repositories that they describe")
    .argument("[project...]", "a project's folder, its last name, or its name under the memory root (default: all)")
    .option("--root <folder>", "the folder of projects (default: CLAUDE_MEMORY_ROOT, then ~/.claude/projects)")
    .addOption(new Option("--dir <folder>", "audit this one folder of memories").conflicts("root"))
    .option("--repo <path>", "the repository that the memories describe");

  withAuditFlags(command).action(async (targets: string[], _flags: unknown, self: Command) => {
    const { root, dir, repo, ...flags } = self.optsWithGlobals<
      AuditFlags & { root?: string; dir?: string; repo?: string }
    >();
    try {
      finish(await runAudit({ workflow: "memory", targets, memory: { root, dir, repo } }, flags, host));
    } catch (error) {
      throw withDirHint(error, targets, host.cwd);
    }
  });
}
