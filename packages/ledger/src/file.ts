import * as fs from "node:fs/promises";
import { causeOf, decodeText, errorCode, InputError, JsonDocument, paths, printJson, SourceText } from "@audit/core";
import { type LockOptions, withLock, writeAtomically } from "@audit/snapshot";
import { emptyLedger, type Ledger, ledgerSchema, VERSION } from "./format.ts";

const fileIn = (folder: string): string => paths.join(folder, "ledger.json");

/** The ledger in a folder, or an empty one. Throws an InputError for a file that is damaged or from a newer version. */
export async function readLedger(folder: string): Promise<Ledger> {
  const path = fileIn(folder);
  let text: string | undefined;
  try {
    // A symlink would send the next write somewhere else.
    if (!(await fs.lstat(path)).isFile()) throw new Error("it is not a regular file");
    text = decodeText(await fs.readFile(path))?.text;
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return emptyLedger();
    throw new InputError(path, causeOf(error));
  }
  if (text === undefined) throw new InputError(path, "it is binary, not text");
  return new JsonDocument(new SourceText(path, text)).readVersioned(ledgerSchema, VERSION);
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
