import { expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { contextualizer, FOLDER } from "../../../test/support/contextualizer.ts";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";

const LEVELS = "~/.claude/skills/, ~/.claude/local/skills/, or .claude/skills/";
const targetsOf = async (args, cwd, options = {}) =>
  (await report(args, cwd, options)).audits.filter(({ audit }) => audit === "context").map(({ target }) => target);

test("none, and a name that is not installed", async () => {
  expect(await cli(["context"], tempFolder())).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(`No contextualizer found under any of ${LEVELS}.`),
  });
  expect(await cli(["context", "sea"], tempFolder(contextualizer()))).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(`No contextualizer named sea-context under any of ${LEVELS}.`),
  });
});

test("several are listed; a name picks the first level that has it", async () => {
  const project = tempFolder(contextualizer());
  const home = tempFolder(contextualizer({}, ".claude/local/skills/tide-context"));
  const { exit, stderr } = await cli(["context"], project, { home });
  expect([exit, ...stderr.trim().split("\n").slice(1)]).toEqual([
    2,
    `${home}/.claude/local/skills/tide-context`,
    `${project}/${FOLDER}`,
  ]);
  expect(await targetsOf(["context", "tide"], project, { home })).toEqual([
    `${home}/.claude/local/skills/tide-context`,
  ]);

  const config = tempFolder(contextualizer({}, "skills/tide-context"));
  expect(await targetsOf(["context", "tide"], project, { home, env: { CLAUDE_CONFIG_DIR: config } })).toEqual([
    `${config}/skills/tide-context`,
  ]);
});

test("one contextualizer is one, from the home folder or a subfolder", async () => {
  const home = tempFolder(contextualizer());
  expect(await targetsOf(["context"], home, { home })).toEqual([FOLDER]);
  expect(await targetsOf(["context"], `${tempRepository([{ ...contextualizer(), "src/a": "" }])}/src`)).toEqual([
    FOLDER,
  ]);
});

test("a path may be the folder, its navigator, or a folder above", async () => {
  const project = tempFolder(contextualizer());
  for (const path of [FOLDER, `${FOLDER}/`, `${FOLDER}/SKILL.md`, "."])
    expect(await targetsOf(["context", path], project)).toEqual([FOLDER]);
});

test("bare audit finds contextualizers under a path, not look-alikes, and never in the home folder", async () => {
  const project = tempFolder({
    ...contextualizer({}, "docs/sea-context"),
    "skills/brand-context/SKILL.md": "# Brand\n",
    "skills/brand-context/references/a.md": "",
  });
  const home = tempFolder(contextualizer());
  expect(await targetsOf([], project, { home })).toEqual(["docs/sea-context"]);
  expect(await targetsOf(["docs/sea-context/references/tide-tables.md"], project)).toEqual(["docs/sea-context"]);
});
