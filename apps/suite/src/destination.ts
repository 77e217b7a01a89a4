// The file that a report or an export is saved to. That write has no undo, so it replaces only our own output.
import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { causeOf, decodeText, InputError } from "@audit/core";
import { toPosix, Workspace } from "@audit/repo";
import { isOwnOutput } from "@audit/report";

/** The shell may have pointed one of these at a log, which is then added to. */
const OPEN_STREAM = /^\/dev\/(?:stdout|stderr|fd\/\d+)$/;

/** Throws an InputError unless `file` can be written with no loss. It only looks, so a failed run leaves nothing. */
export async function requireDestination(file: string, cwd: string): Promise<void> {
  const objection = await objectionTo(resolve(cwd, file), file.endsWith("/")).catch(causeOf);
  if (objection) throw new InputError(file, objection);
}

/** Looks once more, since the run itself, or someone during a watch, may have put a file there. */
export async function saveOutput(file: string, text: string, cwd: string): Promise<void> {
  await requireDestination(file, cwd);
  const path = resolve(cwd, file);
  try {
    writeFileSync(path, text, { flag: OPEN_STREAM.test(path) ? "a" : "w" });
  } catch (error) {
    throw new InputError(file, causeOf(error));
  }
}

async function objectionTo(path: string, isWrittenAsFolder: boolean): Promise<string | undefined> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (isWrittenAsFolder || stats?.isDirectory()) return "it is a folder; name a file in it";
  // The slash makes a file in the folder's place an error.
  accessSync(stats ? path : `${dirname(path)}/`, constants.W_OK);
  if (OPEN_STREAM.test(path) || (stats && !stats.isFile())) return undefined;

  const text = stats ? decodeText(readFileSync(path))?.text : "";
  if (text === undefined || (text.trim() !== "" && !isOwnOutput(text)))
    return "it is not an earlier report or export, so it is not overwritten; name another file";
  for (const name of [path, targetOf(path)]) {
    if (await isLoadedByAgents(toPosix(name)))
      return "agents would load a file of this name as their instructions; name another file";
  }
  return undefined;
}

/** Where a write ends up. The file need not exist yet. */
function targetOf(path: string): string {
  const folder = realpathSync(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

async function isLoadedByAgents(path: string): Promise<boolean> {
  if (/\/skill\.md$/i.test(path)) return true;
  const { findInstructionFiles } = await import("@audit/instructions");
  // A skill's other pages are read only when it links to them.
  return findInstructionFiles(path, new Workspace()).some(
    ({ kind }) => kind !== "helper" || !path.includes("/skills/"),
  );
}
