import { expect, test } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { contextualizer } from "../../../test/support/contextualizer.ts";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";

const WITH_EXAMPLES = [[], ["context"], ["skills"], ["instructions"], ["memory"], ["plugin"], ["claims"]];
const help = async (...args) => (await cli([...args, "--help"], tempFolder())).stdout;

test.each([[[]], [["skills"]], [["undo"]]])("audit help %j is the same as --help", async (command) => {
  expect(await cli(["help", ...command], tempFolder())).toEqual({
    exit: 0,
    stdout: await help(...command),
    stderr: "",
  });
});

test("commands come before flags, and a command's own flags before the shared ones", async () => {
  expect(await help()).toMatch(/^ {2}instructions .*^ {2}undo .*^ {2}mcp .*^ {2}--only .*^Exit codes:/ms);
  expect(await help("plugin")).toMatch(/^ {2}inject .*^ {2}--mode .*^What to check:/ms);
});

test("choices read as part of the sentence", async () => {
  expect((await help("undo")).replace(/\s+/g, " ")).toContain("how to print the result: text or json (default: text)");
});

test.each(WITH_EXAMPLES.map((command) => [command]))("the examples in the help of %j run", async (command) => {
  const examples = (await help(...command)).match(/(?<=^ {2}audit).*?(?= +# )/gm);
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) {
    const folder = tempRepository([
      {
        ...contextualizer(),
        "CLAUDE.md": "# Shop\n",
        ".claude-plugin/plugin.json": '{ "name": "kit" }',
        "notes/fleet.md": "The line has 14 ferries.\n",
        "post.md": "The line has 14 ferries.\n",
        "research/drafts/01-fleet.md": "# Fleet\n",
        "research/notes/fleet.md": "# Fleet\n",
      },
    ]);
    const args = example
      .split(" ")
      .filter(Boolean)
      .map((word) => (word === "../shop" ? folder : word));
    const { exit, stderr } = await cli(args, folder);
    expect(exit, `audit${example}: ${stderr}`).toBeLessThan(2);
  }
});

test("a path after --changed is told where it belongs", async () => {
  const folder = tempRepository([{ "web/CLAUDE.md": "# Web\n" }]);
  expect((await cli(["--changed", "web"], folder)).stderr).toContain("Put a path before the flag: web --changed");
  expect((await cli(["--changed", "v9"], folder)).stderr).not.toContain("Put a path");
});

test("a folder of memories in place of a project is pointed to --dir", async () => {
  const folder = tempFolder({ "notes/MEMORY.md": "# Index\n", "shop/a.ts": "" });
  expect((await cli(["memory", "notes"], folder)).stderr).toContain("audit memory --dir notes\n");
  expect((await cli(["memory", "shop"], folder)).stderr).not.toContain("--dir");
});

test("an empty history says where the runs of audit memory are", async () => {
  const [folder, home] = [tempFolder({ "notes/MEMORY.md": "# Index\n" }), tempFolder()];
  await cli(["memory", "--dir", "notes", "--record"], folder, { home });
  const [, archive] = /~(\S+):/.exec((await cli(["history"], folder, { home })).stdout);
  expect((await cli(["history"], home + archive, { home })).stdout).toMatch(/memory +notes +one run/);
});
