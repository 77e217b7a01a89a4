import { listOf, paths, plural, Refusal } from "@audit/core";
import { printable, renderChanges, renderDiff, renderJson, renderSections } from "@audit/report";
import { listUndoable, type UndoOptions, type UndoResult, undo } from "@audit/suite";
import { type Command, Option } from "commander";
import type { Cli } from "../cli.ts";
import { type AuditFlags, formatOption } from "../flags.ts";
import { type Host, isInteractive, surroundingsOf, terminalOf } from "../host.ts";
import { terminalPrompter } from "../prompter.ts";

type UndoFlags = Pick<AuditFlags, "format" | "yes" | "dryRun"> & { list?: boolean; force?: boolean; keep?: boolean };

export function addUndoCommand({ program, host, finish }: Cli): void {
  program
    .command("undo")
    .description("restore every byte that a change replaced")
    .argument("[change]", "a change's id or path, or a file that it changed (default: the latest)")
    .option("--list", "show the recorded changes")
    .option("--yes", "do not ask")
    .option("--force", "overwrite later edits, which are snapshotted first, and allow files outside the project")
    .option("--dry-run", "show the diff and write nothing")
    .addOption(new Option("--keep", "accept an interrupted change as it stands").conflicts("dryRun"))
    .addOption(formatOption())
    .action(async (change: string | undefined, _flags: unknown, self: Command) => {
      const flags = self.optsWithGlobals<UndoFlags>();
      if (flags.list && change !== undefined) throw new Refusal(`--list shows every change; leave out ${change}.`);
      finish(flags.list ? await list(flags, host) : await restore(change, flags, host));
    });
}

async function list({ format }: UndoFlags, host: Host): Promise<number> {
  const { changes, problems } = await listUndoable(surroundingsOf(host));
  const listed = changes.toReversed().map(({ id, path, at, command, status, entries }) => {
    return { id, path, at, command, status, files: entries.map(({ source }) => source) };
  });
  const rows = listed.map(({ id, at, status, command, files }) => [
    id,
    `${at.slice(11, 19)} UTC`,
    status,
    command,
    listOf(files.map(paths.basename), "and", 2),
  ]);
  const table = { title: "Changes, newest first", columns: ["Change", "Time", "Status", "Made by", "Files"], rows };

  if (format === "json") host.stdout.write(renderJson({ schemaVersion: 1, changes: listed }));
  else
    host.stdout.write(
      rows.length > 0 ? renderSections([table], terminalOf(host.stdout, host)) : "No changes are recorded.\n",
    );
  for (const { message } of problems) host.stderr.write(`audit: ${printable(message)}\n`);
  return 0;
}

async function restore(change: string | undefined, flags: UndoFlags, host: Host): Promise<number> {
  const { yes, dryRun, force, keep } = flags;
  const canAsk = isInteractive(host);
  const approve: UndoOptions["approve"] = async (files, { id, command }) => {
    host.stderr.write(`${renderDiff(files, terminalOf(host.stderr, host))}\n`);
    if (dryRun || yes || !canAsk) return !dryRun && Boolean(yes);
    return terminalPrompter(host).confirm(`Undo ${id} (${command}), restoring ${plural(files.length, "file")}?`);
  };
  const result = await undo({ ...surroundingsOf(host), change, force, keep, approve });

  const wasUnanswered = result.status === "not-approved" && !dryRun && !canAsk;
  const messages: Record<UndoResult["status"], string> = {
    undone: `Undid ${result.change}. ${result.changes && renderChanges(result.changes)}`,
    "nothing-to-undo": `Nothing to undo: every file is already as it was before ${result.change}.`,
    "not-approved": `Nothing was written.${wasUnanswered ? " Add --yes to undo without a terminal." : ""}`,
    kept: `Kept ${result.change} as it stands. It can still be undone.`,
  };
  host.stdout.write(
    flags.format === "json" ? renderJson({ schemaVersion: 1, ...result }) : `${printable(messages[result.status])}\n`,
  );
  return wasUnanswered ? 1 : 0;
}
