// Commands for a hook to call. None ever exits with 2, which would tell Claude Code to block the event.
import { causeOf } from "@audit/core";
import { printable } from "@audit/report";
import { type AuditOptions, audit } from "@audit/suite";
import { type Command, InvalidArgumentError } from "commander";
import type { Cli } from "../cli.ts";
import { dateValue } from "../flags.ts";
import { surroundingsOf } from "../host.ts";

type Query = NonNullable<AuditOptions["plugin"]>["query"];

/** For a flag that takes a whole number. */
export function numberFrom(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Expected a whole number from ${least} up.`);
    return Number(text);
  };
}

export function addHookCommands(parent: Command, { host, finish }: Cli): void {
  async function answer(
    query: Query,
    path: string | undefined,
    now: Date | undefined,
    wrap?: (text: string) => object,
  ): Promise<void> {
    try {
      const targets = [path ?? (host.env.CLAUDE_PROJECT_DIR || ".")];
      const { audits, findings } = await audit({
        ...surroundingsOf(host),
        workflow: "plugin",
        targets,
        now,
        plugin: { query },
      });
      for (const { file, message } of findings) host.stderr.write(`audit: ${printable(`${file}: ${message}`)}\n`);
      const text = (audits[0]?.sections[0]?.lines ?? []).map(printable).join("\n");
      if (text) host.stdout.write(`${wrap ? JSON.stringify(wrap(text)) : text}\n`);
    } catch (error) {
      host.stderr.write(`audit: ${printable(causeOf(error))}\n`);
      finish(1);
    }
  }
  const hookCommand = (name: string): Command =>
    parent.command(name).exitOverride((error) => {
      throw Object.assign(error, { isForHook: true });
    });

  hookCommand("inject")
    .description("print the recurring findings for one phase, to add to its prompt")
    .argument("<phase>", "the phase that is about to start")
    .argument("[path]", "the project (default: CLAUDE_PROJECT_DIR, or the current folder)")
    .option("--hook <event>", "print them as that hook event's JSON, with additionalContext")
    .action((phase: string, path: string | undefined, { hook }: { hook?: string }) =>
      answer(
        { kind: "inject", phase },
        path,
        undefined,
        hook ? (additionalContext) => ({ hookSpecificOutput: { hookEventName: hook, additionalContext } }) : undefined,
      ),
    );

  hookCommand("suggest")
    .description("suggest an audit after several runs with marginal QA scores")
    .argument("[path]", "the project (default: CLAUDE_PROJECT_DIR, or the current folder)")
    .option("--threshold <runs>", "how many recent runs must be marginal (default: 3)", numberFrom(1))
    .option("--below <score>", "a QA score under this is marginal (default: 70)", numberFrom(1))
    .option("--debounce-hours <hours>", "stay quiet for this long after a suggestion (default: 24)", numberFrom(0))
    .option("--hook", "print it as a hook's JSON, with systemMessage")
    .option("--now <date>", "the time to judge the pause by (default: now)", dateValue)
    .action((path: string | undefined, _flags: unknown, self: Command) => {
      const { threshold, below, debounceHours, hook, now } = self.optsWithGlobals();
      return answer(
        { kind: "suggest", threshold, below, debounceHours },
        path,
        now,
        hook ? (systemMessage) => ({ systemMessage }) : undefined,
      );
    });
}
