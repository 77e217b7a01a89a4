import { linkSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { readText, tempFolder } from "../../../test/support/files.ts";

const skill = (description) => `---\nname: notes\ndescription: ${description}\n---\n\nPost the notes.\n`;
const [CUT, QUOTED] = [skill("Posts notes to #releases"), skill('"Posts notes to #releases"')];
const [FIRST, SECOND] = ["a/.claude/skills/notes/SKILL.md", "b/.claude/skills/notes/SKILL.md"];
const fix = (folder) => report(["skills", ".", "--fix", "--yes"], folder);

test("the names of one file are fixed together, and stay one file through a fix and its undo", async () => {
  const folder = tempFolder({ [FIRST]: CUT, "b/.claude/skills/notes/.keep": "" });
  linkSync(`${folder}/${FIRST}`, `${folder}/${SECOND}`);
  const state = () => [
    readText(folder, SECOND),
    statSync(`${folder}/${FIRST}`).ino === statSync(`${folder}/${SECOND}`).ino,
  ];

  await fix(folder);
  expect(state()).toEqual([QUOTED, true]);
  await cli(["undo", "--yes"], folder);
  expect(state()).toEqual([CUT, true]);
});

test("a file with a name elsewhere is refused, and costs no other fix", async () => {
  const folder = tempFolder({ [FIRST]: CUT, [SECOND]: CUT });
  linkSync(`${folder}/${FIRST}`, `${tempFolder()}/other.md`);
  expect((await fix(folder)).fixes).toMatchObject([
    { status: "refused", reason: `${FIRST}: it has a hard link that would not get the same change` },
    { status: "applied", file: SECOND },
  ]);
  expect([readText(folder, FIRST), statSync(`${folder}/${FIRST}`).nlink]).toEqual([CUT, 2]);
});

test("a link that was made after a fix does not block its undo", async () => {
  const folder = tempFolder({ [FIRST]: CUT });
  await fix(folder);
  const backup = tempFolder();
  linkSync(`${folder}/${FIRST}`, `${backup}/copy.md`);
  await cli(["undo", "--yes"], folder);
  expect([readText(folder, FIRST), readText(backup, "copy.md")]).toEqual([CUT, QUOTED]);
});
