import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { bareEnv, OUTSIDE, run, writeFiles } from "./programs.ts";

interface Action {
  inputs: Record<string, { default?: string }>;
  runs: { steps: { id: string; run: string; env?: Record<string, string> }[] };
}

/** A step of the action in a folder, as a runner would start it. */
export function stepOf(folder: string, id: string, given: Record<string, string> = {}) {
  const { inputs, runs }: Action = parse(readFileSync(join(folder, "action.yml"), "utf8"));
  const step = runs.steps.find((candidate) => candidate.id === id) ?? assert.fail(`action.yml has no step ${id}`);
  const fill = (_expression: string, name: string): string =>
    given[name] ?? (inputs[name] ?? assert.fail(`action.yml has no input ${name}`)).default ?? "";
  const expand = (text: string): string => text.replace(/\$\{\{ inputs\.([\w-]+) \}\}/g, fill);
  const variables = Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]);
  return {
    command: ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", expand(step.run)],
    env: { ...Object.fromEntries(variables), GITHUB_ACTION_PATH: folder },
  };
}

export async function checkAction(folder: string, repository: string): Promise<string> {
  const [action, project] = [join(folder, "action"), join(folder, "project")];
  await run(["git", "clone", "--quiet", repository, action], folder);
  writeFiles(project, { "CLAUDE.md": "Read @docs/gone.md first.\n" });

  const build = stepOf(action, "build");
  await run(build.command, project, { env: { ...OUTSIDE, ...build.env } });
  const audit = stepOf(action, "audit", { "fail-on": "low" });
  const log = await run(audit.command, project, { env: { ...bareEnv(folder), ...audit.env }, exit: 1 });
  assert.match(log, /^::\w+ file=CLAUDE\.md,line=1,/m);

  // Older pre-commit packs a clone like this one, and takes all that is printed for the tarball's name.
  assert.match(await run(["npm", "pack"], action), /^\S+\.tgz\n$/);
  return "builds from a fresh clone, and annotates";
}
