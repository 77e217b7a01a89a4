import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { stepOf } from "../../../scripts/install/action.ts";
import { git, readJson, readText, tempFolder, tempRepository, treeOf } from "../../../test/support/files.ts";
import { skillText } from "../../../test/support/skills.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BROKEN = { "CLAUDE.md": "Read [the guide](gone.md).\n" };

/** Runs the step that audits. The one that builds needs the registry, and is left to `npm run check:install`. */
function action(cwd, inputs = {}) {
  const runner = tempFolder({ summary: "", output: "" });
  const files = { GITHUB_STEP_SUMMARY: `${runner}/summary`, GITHUB_OUTPUT: `${runner}/output` };
  const { command, env } = stepOf(ROOT, "audit", inputs);
  const { status, stdout } = spawnSync(command[0], command.slice(1), {
    cwd,
    env: { PATH: process.env.PATH, HOME: tempFolder(), ...files, ...env },
    encoding: "utf8",
  });
  expect(readText(runner, "output")).toBe(`exit-code=${status}\n`);
  const annotated = Array.from(stdout.matchAll(/^::\w+ file=([^,]+)/gm), ([, file]) => file);
  return { status, stdout, annotated, summary: readText(runner, "summary") };
}

test("a finding fails the job, and is in the annotations, the summary and the SARIF file", () => {
  const folder = tempRepository([BROKEN]);
  const { status, stdout, annotated, summary } = action(folder, {
    "sarif-file": "out/audit.sarif",
    "fail-on": "medium",
  });
  expect([status, annotated]).toEqual([1, ["CLAUDE.md"]]);
  expect(stdout).not.toContain("fetch-depth");
  expect(summary).toContain("gone.md");
  expect(readJson(folder, "out/audit.sarif").runs[0].results).toMatchObject([{ ruleId: "missing-link-target" }]);
});

test("each line of paths is a path, even one that looks like a command or a flag", () => {
  const skill = skillText({ body: "Read [more](references/gone.md)." });
  const folder = tempRepository([
    { ...BROKEN, "app/init/notes/SKILL.md": skill, "app/--fix me/CLAUDE.md": BROKEN["CLAUDE.md"] },
  ]);
  const { status, annotated } = action(folder, {
    "working-directory": "app",
    paths: "init\r\n\n--fix me\n",
    "fail-on": "none",
  });
  expect([status, annotated.sort()]).toEqual([0, ["app/--fix me/CLAUDE.md", "app/init/notes/SKILL.md"]]);
});

test("changed reports the document whose subject moved, and not the old finding", () => {
  const folder = tempRepository([
    { ...BROKEN, "AGENTS.md": "Read [this](a.md).\n", "a.md": "# A\n" },
    { "a.md": null, "b.md": "# A\n" },
  ]);
  expect(action(folder, { changed: "v1" }).annotated).toEqual(["AGENTS.md"]);
});

test("a shallow checkout is told to fetch the history", () => {
  const folder = tempFolder();
  git(folder, [
    "clone",
    "--quiet",
    "--depth=1",
    `file://${tempRepository([BROKEN, { "CLAUDE.md": "Be brief.\n" }])}`,
    ".",
  ]);
  expect(action(folder)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^::warning .*fetch-depth: 0/) });
});

test.each(["paths", "fail-on", "changed", "profile", "only", "skip", "config", "working-directory"])(
  "a wrong %s is one error, and no shell reads it",
  (name) => {
    const folder = tempRepository([BROKEN]);
    const before = treeOf(folder);
    const { status, stdout } = action(folder, { [name]: '"; touch a; $(touch b)\n::notice::c' });
    expect([status, treeOf(folder)]).toEqual([2, before]);
    expect(stdout).toMatch(/^::error title=audit::[^\n]*touch a[^\n]*\n$/);
  },
);
