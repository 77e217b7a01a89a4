// A machine on which `audit` is, or is not, installed.
import { execFileSync, spawnSync } from "node:child_process";
import { BIN } from "./cli.ts";
import { tempFolder } from "./files.ts";

const whereIs = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** As npm links a package's command. */
export const AUDIT_LINK = { link: BIN };

export const AS_DEPENDENCY = { "node_modules/.bin/audit": AUDIT_LINK, ".gitignore": "node_modules\n" };

/** Variables whose PATH holds Node, git, the shell and `programs`, and so neither an `audit` nor an `npx`. */
export function machine(programs = {}) {
  const basics = ["git", "sh"].map((name) => [name, { link: whereIs(name) }]);
  const PATH = tempFolder({ ...Object.fromEntries(basics), node: { link: process.execPath }, ...programs });
  return { PATH, HOME: tempFolder(), GIT_CONFIG_NOSYSTEM: "1" };
}

export const editEvent = (cwd, file) =>
  JSON.stringify({
    cwd,
    hook_event_name: "PostToolUse",
    tool_name: "Edit",
    tool_input: { file_path: `${cwd}/${file}` },
  });

/** Runs the first handler of an event as Claude Code does. */
export function fire({ hooks }, event, project, env, input = "{}") {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", hooks[event].at(-1).hooks[0].command], {
    cwd: project,
    env: { ...env, CLAUDE_PROJECT_DIR: project },
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
