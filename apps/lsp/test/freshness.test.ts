import { expect, test } from "vitest";
import { git, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { CODE, REFACTOR } from "../../../test/support/memories.ts";
import { CITE, DRAFT, project, STUDY } from "../../../test/support/research.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";
import { comesToShow, editorIn, rulesOf } from "./support.ts";

const TEXT = "Heights come from `src/tides.ts`.\n";
const FORM = ".claude/skills/notes/form.md";
const LINKING = skillText({ body: "See [the form](form.md#fields)." });

test("a file that appears or changes on disk is noticed without a word from the editor", async () => {
  const folder = tempFolder({ [SKILL]: LINKING });
  const editor = await editorIn(folder);
  expect(rulesOf(await editor.write(SKILL, LINKING))).toEqual(["missing-link-target:6"]);
  writeFiles(folder, { [FORM]: "# Form\n" });
  await comesToShow(editor, SKILL, ["dead-anchor:6"]);
  writeFiles(folder, { [FORM]: "# Fields\n" });
  await comesToShow(editor, SKILL, []);
});

test("what cannot be checked is one note, however many lines it concerns", async () => {
  const editor = await editorIn(tempFolder({ "CLAUDE.md": "", "src/sea.ts": "" }));
  expect(await editor.write("CLAUDE.md", `${TEXT}\nAlerts come from \`src/alerts.ts\`.\n`)).toMatchObject([
    {
      code: "not-checked",
      severity: 3,
      relatedInformation: [{ message: "src/tides.ts" }, { message: "src/alerts.ts" }],
    },
  ]);
  expect(await editor.write("CLAUDE.md", "Heights come from `src/sea.ts`.\n")).toEqual([]);
});

test("an unsaved edit counts for the other open files, until it is discarded", async () => {
  const editor = await editorIn(tempFolder({ [SKILL]: LINKING, [FORM]: "# Fields\n" }));
  expect(await editor.write(SKILL, LINKING)).toEqual([]);
  editor.type(FORM, "# Form\n");
  await comesToShow(editor, SKILL, ["dead-anchor:6"]);
  await editor.close(FORM);
  await comesToShow(editor, SKILL, []);
});

test("an unsaved edit to a note counts for the draft that cites it", async () => {
  const files = project(`The line operates 41 ferries. ${CITE}`);
  const editor = await editorIn(tempFolder(files));
  expect(await editor.write(DRAFT, files[DRAFT])).toHaveLength(1);
  editor.type("research/notes/ferry-study.md", STUDY.replace("14 ferries", "41 ferries"));
  await comesToShow(editor, DRAFT, []);
});

test.each(["a work tree", "a linked work tree"])("a commit alone changes the verdict in %s", async (kind) => {
  const main = tempRepository([{ ...CODE, "CLAUDE.md": TEXT }]);
  const folder = kind === "a work tree" ? main : `${tempFolder()}/linked`;
  if (folder !== main) git(main, ["worktree", "add", "--quiet", "-b", "side", folder]);
  writeFiles(folder, REFACTOR);
  git(folder, ["add", "--all"]);
  git(folder, ["commit", "--quiet", "-m", "move"], { date: "2026-03-01T12:00:00Z" });
  const editor = await editorIn(folder);
  expect(rulesOf(await editor.write("CLAUDE.md", TEXT))).toEqual(["moved-path:1"]);

  // The files stay as they are, and the new history never had the old path.
  git(folder, ["checkout", "--quiet", "--orphan", "fresh"]);
  git(folder, ["commit", "--quiet", "-m", "start"], { date: "2026-03-02T12:00:00Z" });
  await comesToShow(editor, "CLAUDE.md", ["missing-path:1"]);
});

test("the config is followed as it changes, and a broken one is told of once", async () => {
  const folder = tempRepository([{ ...CODE, "CLAUDE.md": TEXT }, REFACTOR]);
  const configure = (level) =>
    writeFiles(folder, { "audit.config.json": JSON.stringify({ schemaVersion: 1, rules: { "moved-path": level } }) });
  const editor = await editorIn(folder);
  expect(rulesOf(await editor.write("CLAUDE.md", TEXT))).toEqual(["moved-path:1"]);

  configure("low");
  await expect.poll(() => editor.shown("CLAUDE.md")[0].severity, { timeout: 30_000 }).toBe(3);
  writeFiles(folder, { "audit.config.json": '{ "schemaVersion": 1,\n"rulez": {} }' });
  await comesToShow(editor, "CLAUDE.md", []);
  await editor.write("CLAUDE.md", `${TEXT}\n`);
  expect(editor.messages).toEqual([expect.stringContaining('audit.config.json:2: unknown key "rulez"')]);
  configure("high");
  await comesToShow(editor, "CLAUDE.md", ["moved-path:1"]);
});

test("a suppression comment takes effect before it is saved", async () => {
  const editor = await editorIn(tempRepository([{ ...CODE, "CLAUDE.md": TEXT }, REFACTOR]));
  expect(await editor.write("CLAUDE.md", TEXT)).toHaveLength(1);
  expect(await editor.write("CLAUDE.md", `<!-- audit-disable-next-line moved-path -->\n${TEXT}`)).toEqual([]);
});

test("a result that an edit or a close has overtaken is never published", async () => {
  const editor = await editorIn(tempRepository([{ ...CODE, "CLAUDE.md": TEXT, "AGENTS.md": TEXT }, REFACTOR]));
  // The first audit has to wait for git, and by then everything that follows it here has arrived.
  editor.type("AGENTS.md", TEXT);
  editor.close("AGENTS.md");
  for (let lines = 0; lines < 5; lines++) editor.type("CLAUDE.md", "\n".repeat(lines) + TEXT);
  await editor.write("CLAUDE.md", "\n".repeat(5) + TEXT);

  expect(editor.published.map(({ uri, version, diagnostics }) => [uri, version, rulesOf(diagnostics)])).toEqual([
    [editor.uriOf("AGENTS.md"), undefined, []],
    [editor.uriOf("CLAUDE.md"), 6, ["moved-path:6"]],
  ]);
});
