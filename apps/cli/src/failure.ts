import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Cancelled, causeOf, InputError, nearMiss } from "@audit/core";

/** What was typed, where, and the names that it could have meant. */
export interface Attempt {
  args: readonly string[];
  cwd: string;
  commands: readonly string[];
  flags: readonly (string | undefined)[];
}

/** What to tell the user about an error that ended the run. */
export function messageOf(error: unknown, attempt: Attempt): string {
  if (error instanceof Cancelled) return error.message;
  const isExpected = error instanceof Error && ["InputError", "Refusal", "WriteRefused"].includes(error.name);
  if (!isExpected) return `audit: unexpected error: ${causeOf(error)}`;
  const hint = wordTakenForPath(error, attempt) ?? pathTakenForRevision(error, attempt);
  return `audit: ${hint ? `${error.message.replace(/\.$/, "")}. ${hint}` : error.message}`;
}

function wordTakenForPath(error: Error, { args, commands, flags }: Attempt): string | undefined {
  if (!(error instanceof InputError) || error.file !== args[0]) return undefined;
  const meant = flags.find((flag) => flag === `--${error.file}`) ?? nearMiss(error.file, commands);
  return meant && `Did you mean audit ${meant}?`;
}

function pathTakenForRevision({ message }: Error, { args, cwd }: Attempt): string | undefined {
  const word = args.find((_arg, index) => args[index - 1] === "--changed");
  if (!word || !message.includes(`no revision "${word}"`) || !existsSync(resolve(cwd, word))) return undefined;
  return `Put a path before the flag: ${word} --changed`;
}
