// A project's folder name under the root is a lossy encoding of its path, so the path is read from its transcripts.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { errorCode, InputError, paths } from "@audit/core";
import { toPosix, type Workspace } from "@audit/repo";

const MOST_TRANSCRIPTS = 5;

function pathIn(line: string, key: string): string | undefined {
  if (!line.includes(`"${key}"`)) return undefined;
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(Buffer.from(line, "latin1")))?.[key];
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
    // Transcripts run to hundreds of megabytes, so only a line that holds a key is decoded.
    for await (const line of createInterface(createReadStream(transcript, { encoding: "latin1" }))) {
      first ??= pathIn(line, "cwd");
      relocated = pathIn(line, "relocatedCwd") ?? relocated;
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
