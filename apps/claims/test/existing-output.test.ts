import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { readText, tempFolder, treeOf } from "../../../test/support/files.ts";
import { DRAFT, OUTPUT, project, SOUND } from "../../../test/support/research.ts";

const promote = (folder, ...flags) => report(["claims", DRAFT, "--promote", ...flags], folder);

test("a promotion does not remove a draft that its output only links to", async () => {
  const folder = tempFolder(project());
  symlinkSync(`${folder}/research/drafts`, `${folder}/research/outputs`);
  const result = await promote(folder);
  expect([result.exit, result.check("promotion").summary]).toEqual([1, expect.stringContaining("link to the draft")]);
  expect(readText(folder, OUTPUT)).toContain(SOUND);
});

test("a promotion replaces an output of another encoding, and undoes that", async () => {
  const draft = Buffer.from(`# Fleet ⛴\r\n\r\n${SOUND}\r\n`);
  const folder = tempFolder(
    project(SOUND, { "drafts/01-fleet.md": draft, "outputs/01-fleet.md": Buffer.from("Café\n", "latin1") }),
  );
  const before = treeOf(folder);
  expect((await promote(folder, "--replace")).exit).toBe(0);
  expect(readFileSync(`${folder}/${OUTPUT}`)).toEqual(draft);
  await cli(["undo", "--yes"], folder);
  expect(treeOf(folder)).toEqual(before);
});
