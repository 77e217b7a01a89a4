import { plural } from "@audit/core";
import { interruptedChanges } from "@audit/snapshot";
import { undoArgument } from "@audit/workflow";
import type { AuditRequest } from "../options.ts";
import { undo } from "../undo.ts";

/** Tells of each write that a dead run left half done, and where it can ask, offers to roll it back. True if it did. */
export async function recoverInterrupted(
  stores: readonly string[],
  request: AuditRequest,
  notes: string[],
): Promise<boolean> {
  const { options } = request;
  let rolledBack = false;
  for (const change of (await Promise.all(stores.map(interruptedChanges))).flat()) {
    const argument = undoArgument(change, request);
    const what = `A run was interrupted while writing ${plural(change.entries.length, "file")} (change ${change.id}). Each file is whole, either old or new.`;
    const mayAsk = options.fix && !options.fix.yes && !options.dryRun;
    if (mayAsk && (await options.prompter?.confirm(`${what}\nRoll it back now?`))) {
      const { changes } = await undo({ ...options, change: change.path, approve: async () => true });
      notes.push(
        `Rolled back the interrupted change ${change.id}.${changes ? ` To redo it: audit undo ${changes.undo}` : ""}`,
      );
      rolledBack = true;
    } else notes.push(`${what} To roll it back: audit undo ${argument}. To keep it, add --keep.`);
  }
  return rolledBack;
}
