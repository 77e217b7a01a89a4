import type { AuditOptions } from "@audit/suite";
import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, withAuditFlags } from "../flags.ts";
import { runAudit } from "../run-audit.ts";

export function addSkillsCommand({ program, host, finish }: Cli): void {
  const command = program
    .command("skills")
    .description("audit skills and slash commands for what the host will really load")
    .argument("[name|path]", "an installed skill's name, or a folder (default: every personal and project skill)")
    .option("--scope <glob>", "only the skills whose names match")
    .option("--scope-only <level>", "only personal, or only project skills")
    .option("--plugin <name>", "an installed plugin's skills instead of your own")
    .option("--triage", "go through the findings, and remember those that you drop")
    .option("--auto-approve", "list every finding, speculative ones too, and ask nothing")
    .option("--refresh-refs", "fetch the host's documentation again");

  withAuditFlags(command).action(async (target: string | undefined, _flags: unknown, self: Command) => {
    const flags = self.optsWithGlobals<AuditFlags & NonNullable<AuditOptions["skills"]>>();
    const { scope, scopeOnly, plugin, triage, autoApprove, refreshRefs } = flags;
    const skills = { scope, scopeOnly, plugin, triage, autoApprove, refreshRefs };
    finish(await runAudit({ workflow: "skills", targets: target === undefined ? [] : [target], skills }, flags, host));
  });
}
