import { JsonDocument, paths, printJson } from "@audit/core";
import { type LockOptions, readStateFile, withLock, writeAtomically } from "@audit/snapshot";
import { emptyLedger, type Ledger, ledgerSchema, VERSION } from "./format.ts";

const fileIn = (folder: string): string => paths.join(folder, "ledger.json");

/** The ledger in a folder, or an empty one. Throws an InputError for a file that is damaged or from a newer version. */
export async function readLedger(folder: string): Promise<Ledger> {
  const source = await readStateFile(fileIn(folder));
  return source ? new JsonDocument(source, { isOwn: true }).readVersioned(ledgerSchema, VERSION) : emptyLedger();
}

/** Reads, changes and writes the ledger under a lock. The folder must exist; a file that cannot be read is left untouched. */
export function updateLedger<Result>(
  folder: string,
  change: (ledger: Ledger) => Result,
  options?: LockOptions,
): Promise<Result> {
  const update = async (): Promise<Result> => {
    const ledger = await readLedger(folder);
    const result = change(ledger);
    await writeAtomically(fileIn(folder), printJson(ledger));
    return result;
  };
  return withLock(folder, update, options);
}
