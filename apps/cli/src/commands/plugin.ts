import { Refusal } from "@audit/core";
import { printable, renderDiff } from "@audit/report";
import type { AuditOptions, Preview } from "@audit/suite";
import { type Command, Option } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, commaList, withAuditFlags } from "../flags.ts";
import { type Host, terminalOf } from "../host.ts";
import { runAudit } from "../run-audit.ts";
import { addHookCommands, numberFrom } from "./plugin-hooks.ts";

type PluginRequest = NonNullable<AuditOptions["plugin"]>;

interface PluginFlags extends AuditFlags, Pick<PluginRequest, "mode" | "arcId" | "runs"> {
  dimension?: string[];
  apply?: boolean;
  history?: boolean;
  wait?: number;
}

export function addPluginCommand(cli: Cli): void {
  const { program, host, finish } = cli;
  const command = program
    .command("plugin")
    .description("audit a plugin or marketplace, and the runs of its pipeline")
    .argument(
      "[path]",
      "a plugin, a marketplace, or a project with .claude agents or hooks (default: the current folder)",
    )
    .addOption(
      new Option("--mode <mode>", "what to analyse (default: static)").choices([
        "static",
        "runtime",
        "necessity",
        "all",
      ]),
    )
    .option(
      "--dimension <names>",
      "only these: workflow, prompt, rule, hook, hallucination, effectiveness, convergence, patterns, necessity",
      commaList,
    )
    .addOption(new Option("--arc-id <id>", "analyse this run alone").conflicts("runs"))
    .option("--runs <count>", "how many of the newest complete runs to analyse (default: 5)", numberFrom(1))
    .option(
      "--apply",
      "propose fixes for recurring findings, one commit each; --yes approves all but a model's, --dry-run shows them",
    )
    .option("--history", "list past audits with their scores")
    .option("--wait <seconds>", "how long to wait for another audit that is writing (default: 30)", numberFrom(0));
  withAuditFlags(command).option("--no-record", "do not record, even where .rune/ exists");
  addHookCommands(command, cli);

  command.action(async (target: string | undefined, _flags: unknown, self: Command) => {
    const flags = self.optsWithGlobals<PluginFlags>();
    finish(
      await runAudit(
        { workflow: "plugin", targets: target ? [target] : [], plugin: requestOf(flags, host) },
        flags,
        host,
      ),
    );
  });
}

function requestOf(flags: PluginFlags, host: Host): PluginRequest {
  const { mode, dimension: dimensions, arcId, runs, wait, yes, fix, dryRun } = flags;
  if (flags.history) {
    const others = {
      mode,
      dimension: dimensions,
      "arc-id": arcId,
      runs,
      apply: flags.apply,
      fix,
      record: flags.record,
    };
    const [other] = Object.entries(others).find(([, value]) => value) ?? [];
    if (other) throw new Refusal(`--history only lists past audits; leave out --${other}.`);
    return { query: { kind: "history" } };
  }
  const onPreview = ({ files, fixes }: Preview): void => {
    const titles = fixes
      .flatMap(({ title, warning, file, line }) => [
        `${title} (${file}:${line})`,
        ...(warning ? [`  warning: ${warning}`] : []),
      ])
      .map(printable);
    host.stderr.write(`\n${titles.join("\n")}\n${renderDiff(files, terminalOf(host.stderr, host))}\n`);
  };
  const apply = flags.apply || (dryRun && !fix) ? { yes, onPreview } : undefined;
  return { mode, dimensions, arcId, runs, apply, lockWaitMs: wait === undefined ? undefined : wait * 1000 };
}
