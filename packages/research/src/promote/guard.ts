// Keeps whatever has not just passed the gate out of `research/outputs/`.
import { digest, InputError, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { lastRowOf } from "./gate-log.ts";

const WINDOW_SECONDS = 120;
const OUTPUTS = /^(.*\/research)\/outputs\/(?!\.gate-policy\.md$)./i;

interface GuardOptions {
  now: Date;
  workspace: Workspace;
}

/** With the symbolic links resolved in as much of the path as exists. */
function realPathOf(path: string, { files }: Workspace): string {
  for (const folder of paths.ancestors(path)) {
    const real = files.realPath(folder);
    if (real) return paths.join(real, paths.relative(folder, path));
  }
  return path;
}

function objectionTo(
  target: string,
  folder: string,
  content: string | undefined,
  { now, workspace }: GuardOptions,
): string | undefined {
  const log = workspace.readIfPresent(paths.join(folder, "audits/gate-log.md"));
  const row = log && lastRowOf(log);
  if (!row) return "the gate log records no audit";
  if (row.result !== "pass") return `the last audit's result is "${row.result}"`;
  if (realPathOf(paths.resolve(paths.dirname(folder), row.file), workspace) !== realPathOf(target, workspace))
    return `the last pass is for ${row.file}`;
  const age = (now.getTime() - (row.at?.getTime() ?? Number.NaN)) / 1000;
  if (!(age >= 0 && age <= WINDOW_SECONDS)) return `the last pass is not from the past ${WINDOW_SECONDS} seconds`;
  const isAudited = !row.hash || (content !== undefined && digest(content.replace(/^\ufeff/, "")) === row.hash);
  return isAudited ? undefined : "this is not the text that passed the audit";
}

/** Why a file may not be written, or `undefined` when it may. `content` is its whole new text, where that is known. */
export function objectionToWrite(path: string, content: string | undefined, options: GuardOptions): string | undefined {
  const folder = (OUTPUTS.exec(path) ?? OUTPUTS.exec(realPathOf(path, options.workspace)))?.[1];
  try {
    return folder && objectionTo(path, folder, content, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
