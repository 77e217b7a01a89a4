import { renderJson, renderSections } from "@audit/report";
import { describeRule, findRules, listRules } from "@audit/suite";
import type { Command } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, formatOption } from "../flags.ts";
import { terminalOf } from "../host.ts";

export function addExplainCommand({ program, host }: Cli): void {
  program
    .command("explain")
    .description("give a rule's reason and examples, or list the rules")
    .argument("[rule]", "a rule's id or alias, or a check's id")
    .addOption(formatOption())
    .action(async (name: string | undefined, _flags: unknown, self: Command) => {
      const rules = await (name === undefined ? listRules() : findRules(name));
      if (self.optsWithGlobals<AuditFlags>().format === "json") host.stdout.write(renderJson({ rules }));
      else if (name !== undefined) host.stdout.write(rules.map(describeRule).join("\n"));
      else {
        const rows = rules.map(({ id, severity, confidence, profile, audits }) => [
          id,
          severity,
          profile ? `--profile ${profile}` : confidence === "speculative" ? "--verbose" : "always",
          audits.join(", ") || "all",
        ]);
        const table = { title: "Rules", columns: ["Rule", "Severity", "Runs", "Audits"], rows };
        host.stdout.write(renderSections([table], terminalOf(host.stdout, host)));
      }
    });
}
