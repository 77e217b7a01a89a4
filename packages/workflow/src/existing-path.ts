import { InputError, paths } from "@audit/core";
import { toPosix } from "@audit/repo";
import type { CommonRequest } from "./workflow.ts";

/** The absolute path of something that the user named. Throws an InputError when nothing is there. */
export function existingPath(written: string, { cwd, workspace }: CommonRequest): string {
  const path = paths.resolve(cwd, toPosix(written));
  if (!workspace.files.stat(path)) throw new InputError(written, "no such file or folder");
  return path;
}
