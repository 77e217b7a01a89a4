import { printable, renderJson, renderSections } from "@audit/report";
import { decideFinding, forgetDecision, history, historySections } from "@audit/suite";
import { type Command, Option } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, dateValue, formatOption } from "../flags.ts";
import { type Host, surroundingsOf, terminalOf } from "../host.ts";

interface HistoryFlags extends Pick<AuditFlags, "format" | "now"> {
  drop?: string;
  defer?: string;
  forget?: string;
  until?: Date;
  reason?: string;
}

const NO_RUNS = `No runs are recorded. Add --record to an audit to keep one.
Those of audit memory are kept in its archive, by default ~/.claude/memory-archive: run audit history there.
`;

export function addHistoryCommand({ program, host }: Cli): void {
  program
    .command("history")
    .description("show recorded runs, trends and decisions")
    .addOption(new Option("--drop <id>", "stop reporting a recorded finding").conflicts(["defer", "forget", "until"]))
    .addOption(new Option("--defer <id>", "stop reporting a recorded finding for a while").conflicts("forget"))
    .option("--until <date>", "when a deferred finding returns (default: in 30 days)", dateValue)
    .option("--reason <text>", "why it is dropped or deferred")
    .option("--forget <id>", "take a decision back")
    .option("--now <date>", "the date to judge deferrals by (default: today)", dateValue)
    .addOption(formatOption())
    .action(async (_flags: unknown, self: Command) => {
      const flags = self.optsWithGlobals<HistoryFlags>();
      const now = flags.now ?? new Date();
      const done = await applyDecision(flags, now, host);
      const recorded = await history(surroundingsOf(host));
      const sections = historySections(recorded, now);
      if (flags.format === "json") host.stdout.write(renderJson(recorded));
      else if (done) host.stdout.write(`${printable(done)}\n`);
      else if (sections.length > 0) host.stdout.write(renderSections(sections, terminalOf(host.stdout, host)));
      else host.stdout.write(NO_RUNS);
    });
}

async function applyDecision(
  { drop, defer, forget, until, reason }: HistoryFlags,
  now: Date,
  host: Host,
): Promise<string | undefined> {
  if (forget !== undefined)
    return `Will be reported again: ${(await forgetDecision(forget, surroundingsOf(host))).message}`;
  const id = drop ?? defer;
  if (id === undefined) return undefined;
  const kind = drop === undefined ? "deferred" : "dropped";
  const decision = await decideFinding(id, { ...surroundingsOf(host), kind, now, until, reason });
  return `${decision.until ? `Deferred until ${decision.until}` : "Dropped"}: ${decision.message}. To undo: audit history --forget ${id}`;
}
