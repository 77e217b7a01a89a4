import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { agent, PLUGIN } from "../../../test/support/audited-plugin.ts";
import { contextualizer, FOLDER, TABLES } from "../../../test/support/contextualizer.ts";
import { readText, tempFolder, tempRepository, treeOf } from "../../../test/support/files.ts";
import { CODE, harbour, memoryText, REFACTOR } from "../../../test/support/memories.ts";
import { CITE, DRAFT, project } from "../../../test/support/research.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";
import { applied, comesToShow, EVERYWHERE, editorIn, rulesOf, underlined } from "./support.ts";

const MOVED = "Heights come from `src/tides.ts`.\n";
const hooks = (event) => JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: "command", command: "true" }] }] } });
const command = (effort) => `---\ndescription: Ships it.\neffort: ${effort}\n---\n\nShip.\n`;

test.each([
  ["a skill", SKILL, { [SKILL]: skillText() }, skillText({ front: "effort: huge" }), "invalid-value:4"],
  [
    "a skill's reference",
    ".claude/skills/notes/references/format.md",
    { [SKILL]: skillText(), ".claude/skills/notes/references/format.md": "# Format\n" },
    "# Format\n\nSee [more](more.md).\n",
    "missing-link-target:3",
  ],
  [
    "a page that its skill never names",
    ".claude/skills/notes/plan.md",
    { [SKILL]: skillText(), ".claude/skills/notes/plan.md": "# Plan\n" },
    "# Plan\n\nSee [more](more.md).\n",
    "missing-link-target:3",
  ],
  [
    "a command",
    ".claude/commands/ship.md",
    { ".claude/commands/ship.md": command("low") },
    command("huge"),
    "invalid-value:3",
  ],
  [
    "a project's agent",
    ".claude/agents/pricer.md",
    { ".claude/agents/pricer.md": agent("pricer", "maxTurns") },
    agent("pricer"),
    expect.stringMatching(/-(field|key):4$/),
  ],
  [
    "a plugin's agent",
    "agents/pricer.md",
    { ...PLUGIN, "agents/pricer.md": agent("pricer", "maxTurns") },
    agent("pricer"),
    expect.stringMatching(/-(field|key):4$/),
  ],
  [
    "a plugin's hooks",
    "hooks/hooks.json",
    { ...PLUGIN, "hooks/hooks.json": hooks("Stop") },
    hooks("Stopp"),
    expect.stringMatching(/event:1$/),
  ],
  [
    "a project's hooks",
    ".claude/settings.json",
    { ".claude/settings.json": hooks("Stop") },
    hooks("Stopp"),
    expect.stringMatching(/event:1$/),
  ],
  ["a manifest", ".claude-plugin/plugin.json", PLUGIN, '{\n"name": }', "malformed-file:2"],
  ["an instruction file", "CLAUDE.md", { "CLAUDE.md": "# Harbour\n" }, `# Harbour\n\n${MOVED}`, "moved-path:3"],
  [
    "a contextualizer's reference",
    `${FOLDER}/references/tide-tables.md`,
    { ...contextualizer(), "src/forecast.ts": "export function predictTide() {}\nexport const alertLevel = 3;\n" },
    `${TABLES}Heights are rounded as of 2020-02-01.\n`,
    "stale-date:8",
  ],
  ["a draft", DRAFT, project(), project(`The line operates 41 ferries. ${CITE}`)[DRAFT], expect.stringMatching(/:5$/)],
])("an unsaved edit to %s is reported, and cleared when it is undone", async (_kind, file, files, edited, expected) => {
  const folder = tempRepository([{ ...CODE, ...files }, REFACTOR]);
  const [editor, before] = [await editorIn(folder), treeOf(folder)];

  expect(await editor.write(file, readText(folder, file))).toEqual([]);
  expect(rulesOf(await editor.write(file, edited))).toEqual([expected]);
  expect(await editor.write(file, readText(folder, file))).toEqual([]);
  expect([treeOf(folder), existsSync(`${folder}/.audit`), editor.messages]).toEqual([before, false, []]);
});

test("a file that was never saved is audited, and closing it clears it", async () => {
  const editor = await editorIn(tempFolder());
  const file = "my skills/é/SKILL.md";
  const text = skillText({ name: "é", body: "🌊 See [the form](form.md)." });
  const [found] = (await editor.write(file, text)).filter(({ code }) => code === "missing-link-target");
  expect([underlined(text, found), found.source]).toEqual(["form.md", "audit"]);

  await editor.close(file);
  await comesToShow(editor, file, []);
});

test("what only a plugin's audit sees in a skill follows once the typing stops", async () => {
  const file = "skills/notes/SKILL.md";
  const editor = await editorIn(tempRepository([{ ...PLUGIN, [file]: skillText() }]));
  await editor.write(file, skillText({ front: "effort: huge", body: "See [the list](/home/kim/list.md)." }));
  await expect.poll(() => rulesOf(editor.shown(file)), { timeout: 30_000 }).toContain("unportable-link:7");
  expect(rulesOf(editor.shown(file))).toContain("invalid-value:4");
});

test.each([
  ["LF", (text) => text],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["lone CR", (text) => text.replaceAll("\n", "\r")],
  ["a BOM", (text) => `\ufeff${text}`],
])("a quick fix mends every occurrence, with %s", async (_form, convert) => {
  const text = convert(`🌊 ${MOVED}\nEdit \`src/tides.ts\` with care.\n`);
  const editor = await editorIn(tempRepository([{ ...CODE, "CLAUDE.md": text }, REFACTOR]));
  const [diagnostic] = await editor.write("CLAUDE.md", text);
  expect(underlined(text, diagnostic)).toBe("src/tides.ts");
  expect(underlined(text, diagnostic.relatedInformation[0].location)).toBe("src/tides.ts");

  const [action, ...others] = await editor.actions("CLAUDE.md", diagnostic.range);
  const [{ textDocument, edits }] = action.edit.documentChanges;
  expect([action.isPreferred, textDocument.version, others]).toEqual([true, 1, []]);
  expect(applied(text, edits)).toBe(text.replaceAll("src/tides.ts", "src/water/tides.ts"));
  expect(await editor.write("CLAUDE.md", applied(text, edits))).toEqual([]);
});

test("a quick fix is made for the newest text, also for a client without versioned edits", async () => {
  const editor = await editorIn(tempRepository([{ ...CODE, "CLAUDE.md": MOVED }, REFACTOR]), { capabilities: {} });
  await editor.write("CLAUDE.md", MOVED);
  const top = { line: 0, character: 0 };
  editor.type("CLAUDE.md", "# Harbour\n\n", { start: top, end: top });

  const [{ edit }] = await editor.actions("CLAUDE.md", EVERYWHERE);
  expect(applied(`# Harbour\n\n${MOVED}`, edit.changes[editor.uriOf("CLAUDE.md")])).toBe(
    "# Harbour\n\nHeights come from `src/water/tides.ts`.\n",
  );
  expect(await editor.actions("CLAUDE.md", { start: top, end: top })).toEqual([]);
});

test("a personal memory is held against its project, with a hover and no quick fix", async () => {
  const { repo, home, folder } = harbour({ "tides.md": memoryText("Tides."), "MEMORY.md": "- [Tides](tides.md)\n" });
  const [editor, file] = [await editorIn(repo, { home }), `${folder}/tides.md`];
  expect(rulesOf(await editor.write(file, memoryText(`${MOVED}Gates are in \`src/harbour.ts\`.`)))).toEqual([
    "moved-path:7",
  ]);
  expect((await editor.hover(file, 7, 16)).contents.value).toBe("CONFIRMED: src/harbour.ts exists");
  expect(await editor.actions(file, EVERYWHERE)).toEqual([]);
});

test.each([
  ["a committed memory", ".claude/memory/tides.md", { ".claude/memory/tides.md": memoryText(MOVED) }, "moved-path"],
  [
    "a contextualizer's SKILL.md",
    `${FOLDER}/SKILL.md`,
    contextualizer({ "SKILL.md": skillText({ name: "tide-context", body: MOVED }) }),
    "moved-path",
  ],
])("%s gets no quick fix", async (_kind, file, files, rule) => {
  const folder = tempRepository([{ ...CODE, ...files }, REFACTOR]);
  const editor = await editorIn(folder);
  expect((await editor.write(file, readText(folder, file))).map(({ code }) => code)).toContain(rule);
  expect(await editor.actions(file, EVERYWHERE)).toEqual([]);
});

test("a hover gives a mention's verdict and evidence, as plain text", async () => {
  const text = `${MOVED}Call \`openGate()\` first.\n`;
  const editor = await editorIn(tempRepository([{ ...CODE, "CLAUDE.md": text }, REFACTOR]));
  editor.type("CLAUDE.md", text);

  const stale = await editor.hover("CLAUDE.md", 0, 22);
  expect([underlined(text, stale), stale.contents.kind]).toEqual(["src/tides.ts", "plaintext"]);
  expect(stale.contents.value.replace(/commit \w{7}/, "commit ID").split("\n")).toEqual([
    "STALE: `src/tides.ts` moved to `src/water/tides.ts`",
    'commit ID: moved to src/water/tides.ts (2026-02-10, "step 2")',
    "Now: src/water/tides.ts",
  ]);
  expect((await editor.hover("CLAUDE.md", 1, 8)).contents.value).toMatch(/^CONFIRMED: .*src\/harbour\.ts/);
  expect(await editor.hover("CLAUDE.md", 0, 2)).toBeNull();
  expect(await editor.hover("unopened.md", 0, 0)).toBeNull();
});

test("the byte-order mark that an editor hides is still reported", async () => {
  const config = JSON.stringify({ schemaVersion: 1, profiles: ["portable"] });
  const editor = await editorIn(tempFolder({ [SKILL]: `\ufeff${skillText()}`, "audit.config.json": config }));
  expect(rulesOf(await editor.write(SKILL, skillText()))).toEqual(["byte-order-mark:1"]);
  expect(await editor.actions(SKILL, EVERYWHERE)).toEqual([]);
});

test("the user's own instructions are checked, but not against the code in their home", async () => {
  const home = tempRepository([{ ...CODE, ".claude/CLAUDE.md": MOVED }, REFACTOR]);
  const editor = await editorIn(tempFolder(), { home });
  const diagnostics = await editor.write(`${home}/.claude/CLAUDE.md`, `${MOVED}See [style](style.md).\n`);
  expect(rulesOf(diagnostics)).toEqual(["missing-link-target:2"]);
});

test("other files and buffers that are no files are left alone", async () => {
  const editor = await editorIn(tempRepository([CODE, REFACTOR]));
  const textDocument = { uri: "untitled:CLAUDE.md", version: 1, languageId: "markdown", text: MOVED };
  await editor.connection.sendNotification("textDocument/didOpen", { textDocument });
  editor.type("src/harbour.ts", MOVED);
  expect(await editor.write("README.md", `${MOVED}[gone](gone.md)`)).toEqual([]);
  expect([editor.published.length, editor.messages]).toEqual([1, []]);
});
