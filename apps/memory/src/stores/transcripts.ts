// A project's folder name under the root is a lossy encoding of its path, so the path is read from its transcripts.
import { createReadStream } from "node:fs";
import { errorCode, InputError, paths } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";

const MOST_TRANSCRIPTS = 5;
/** A longer line holds a pasted image or file. The lines around it say the same about the folder. */
const LONGEST_LINE = 4 << 20;
const NEWLINE = 10;

async function* linesIn(file: string): AsyncGenerator<Buffer[]> {
  let pending: Buffer[] = [];
  let length = 0;
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    const lines: Buffer[] = [];
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      const last = chunk.subarray(from, end);
      if (length <= LONGEST_LINE) lines.push(pending.length > 0 ? Buffer.concat([...pending, last]) : last);
      [pending, length, from] = [[], 0, end + 1];
    }
    length += chunk.length - from;
    if (length <= LONGEST_LINE) pending.push(chunk.subarray(from));
    yield lines;
  }
  if (length <= LONGEST_LINE) yield [Buffer.concat(pending)];
}

function pathIn(line: Buffer, key: string): string | undefined {
  if (!line.includes(`"${key}"`)) return undefined;
  try {
    const value: unknown = JSON.parse(line.toString().replace(/^\ufeff/, ""))?.[key];
    return typeof value === "string" && paths.isAbsolute(toPosix(value)) ? paths.normalize(toPosix(value)) : undefined;
  } catch {
    // A session that was killed leaves half a line.
    return undefined;
  }
}

/** Where the session was last relocated to, or else where it began. */
async function folderIn(transcript: string): Promise<string | undefined> {
  let [first, relocated]: (string | undefined)[] = [];
  try {
    for await (const lines of linesIn(transcript)) {
      for (const line of lines) {
        first ??= pathIn(line, "cwd");
        relocated = pathIn(line, "relocatedCwd") ?? relocated;
      }
    }
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
  return relocated ?? first;
}

function transcriptsIn(projectFolder: string, { files }: Workspace): string[] {
  try {
    return files
      .list(projectFolder)
      .filter(({ name, kind }) => kind === "file" && name.endsWith(".jsonl"))
      .map(({ name }) => paths.join(projectFolder, name))
      .map((path) => ({ path, time: files.stat(path)?.modified.getTime() ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ path }) => path);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The folder that a project's newest sessions ran in. One that still exists wins, since worktrees come and go. */
export async function workingFolderOf(projectFolder: string, workspace: Workspace): Promise<string | undefined> {
  let newest: string | undefined;
  for (const transcript of transcriptsIn(projectFolder, workspace).slice(0, MOST_TRANSCRIPTS)) {
    const folder = await folderIn(transcript);
    if (folder && workspace.kindOf(folder) === "folder") return folder;
    newest ??= folder;
  }
  return newest;
}
