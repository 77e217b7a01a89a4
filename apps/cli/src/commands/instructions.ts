import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, withAuditFlags } from "../flags.ts";
import { runAudit } from "../run-audit.ts";

export function addInstructionsCommand({ program, host, finish }: Cli): void {
  const command = program
    .command("instructions")
    .description("check CLAUDE.md, AGENTS.md and other instruction files against the repository and its history")
    .argument("[path...]", "a folder or a file (default: the current project)");

  withAuditFlags(command).action(async (targets: string[], _flags: unknown, self: Command) => {
    finish(await runAudit({ workflow: "instructions", targets }, self.optsWithGlobals<AuditFlags>(), host));
  });
}
