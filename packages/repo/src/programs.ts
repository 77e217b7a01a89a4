// Programs are started by their full path. Given a bare name, Windows looks first in the folder where it is to run,
// and so does any system with a relative entry on the PATH: the audited repository could supply the program.
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The absolute entries of the PATH, which Windows spells `Path`. */
function foldersOf(env: Environment): string[] {
  const written = env.PATH ?? Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  return written.split(delimiter).filter(isAbsolute);
}

/** The PATH to give a program that starts others. */
export function searchPathOf(env: Environment): string {
  return foldersOf(env).join(delimiter);
}

/** The full path of a program on the PATH. Finding it runs nothing. */
export function findProgram(name: string, env: Environment): string | undefined {
  // A `.cmd` file could be started only through a shell.
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return foldersOf(env)
    .map((folder) => join(folder, file))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
