import { chmodSync, readFileSync, renameSync, statSync } from "node:fs";
import { decodeText, encodeText, replace, SourceText } from "@audit/core";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readJson, readText, runs, tempFolder, treeOf, writeFiles } from "../../../test/support/files.ts";
import { applyChange, listChanges, planChange, planUndo, projectStore } from "../src/index.ts";

const now = new Date("2026-03-01T10:00:00Z");
const sourceOf = (root, name) => new SourceText(`${root}/${name}`, decodeText(readFileSync(`${root}/${name}`)).text);
const edit = (root, name, start, end, text) => replace(sourceOf(root, name).at({ start, end }), text);
const plan = (root, ...edits) =>
  planChange([{ edits, reason: "test", evidence: [{ kind: "commit", ref: "abc" }] }], [root]);
const apply = (root, planned, options = {}) =>
  applyChange(planned, { store: projectStore(root), now, command: "test", ...options });

async function undo(root, id, options = {}) {
  const change = (await listChanges(projectStore(root).folder)).changes.find((stored) => stored.id === id);
  return apply(root, await planUndo(change, { roots: [root], ...options }));
}

test("any change set, then undo, gives the same bytes; and undoing the undo gives the change", async () => {
  const file = fc.record({
    text: fc.string({ unit: fc.constantFrom("a", "é", " ", "\n", "\r\n", "\r", "\t"), maxLength: 12 }),
    saved: fc.constantFrom(
      ["utf-8", false],
      ["utf-8", true],
      ["utf-16le", true],
      ["utf-16be", true],
      ["windows-1252", false],
    ),
    mode: fc.constantFrom(0o644, 0o755, 0o600, 0o666),
    action: fc.constantFrom("keep", "replace", "move", "replace and move", "remove", "create"),
    cut: fc.tuple(fc.nat(12), fc.nat(12)),
  });
  const property = fc.asyncProperty(fc.array(file, { minLength: 1, maxLength: 4 }), async (files) => {
    const root = tempFolder();
    const edits = files.flatMap(({ text, saved: [encoding, bom], mode, action, cut }, n) => {
      if (action === "create") return [{ kind: "create", file: `${root}/new/deep/${n}`, text }];
      writeFiles(root, { [`d/${n}`]: { text: encodeText({ text, encoding, bom }), mode } });
      const [start, end] = cut.map((at) => Math.min(at, text.length)).sort((a, b) => a - b);
      return [
        ...(action.includes("replace") ? [edit(root, `d/${n}`, start, end, "X\n")] : []),
        ...(action.includes("move") && action !== "remove"
          ? [{ kind: "move", file: `${root}/d/${n}`, to: `${root}/moved/${n}` }]
          : []),
        ...(action === "remove" ? [{ kind: "remove", file: `${root}/d/${n}` }] : []),
      ];
    });
    fc.pre(edits.length > 0);

    const before = treeOf(root);
    const change = await apply(root, await plan(root, ...edits));
    const after = treeOf(root);
    expect(after).not.toEqual(before);
    const undone = await undo(root, change.id);
    expect(treeOf(root)).toEqual(before);
    await undo(root, undone.id);
    expect(treeOf(root)).toEqual(after);
  });
  await fc.assert(property, runs(25));
});

test.each([
  ["UTF-8 with a BOM", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("an edit to %s changes its span and no other byte", async (_name, save) => {
  const root = tempFolder({ "a.md": { text: save("café\r\nold\rend\n"), mode: 0o751 } });
  await apply(root, await plan(root, edit(root, "a.md", 6, 9, "new")));
  expect([readFileSync(`${root}/a.md`), statSync(`${root}/a.md`).mode & 0o777]).toEqual([
    save("café\r\nnew\rend\n"),
    0o751,
  ]);
});

test("the manifest and private snapshots record what happened", async () => {
  const root = tempFolder({ "a.md": "one" });
  const store = {
    folder: `${root}/archive`,
    base: root,
    snapshotName: () => "shop/a.md",
    describe: () => ({ project: "shop" }),
  };
  await apply(root, await plan(root, edit(root, "a.md", 0, 3, "two")), { store });
  const outcome = await apply(
    root,
    await plan(root, edit(root, "a.md", 0, 3, "three"), { kind: "create", file: `${root}/b.md`, text: "" }),
    { store },
  );

  expect(outcome).toMatchObject({ changed: 2, snapshots: 1 });
  expect(readJson(root, "archive/2026-03-01/manifest.json")).toMatchObject({
    schemaVersion: 1,
    entries: [
      {
        source: "a.md",
        snapshot: "shop/a.md",
        project: "shop",
        reason: "test",
        evidence: [{ ref: "abc" }],
        outcome: "applied",
      },
      { source: "a.md", snapshot: "shop/a.md.1" },
      { source: "b.md", action: "created", snapshot: null },
    ],
  });
  expect(treeOf(`${root}/archive/2026-03-01/shop`)).toEqual({ "a.md": "100600 one", "a.md.1": "100600 two" });
});

test.each([
  ["overlapping edits", (root) => [edit(root, "a.md", 0, 2, "x"), edit(root, "a.md", 1, 3, "y")], "overlap"],
  [
    "a stale edit",
    (root) => [replace(new SourceText(`${root}/a.md`, "two").line(1), "x")],
    "changed since it was read",
  ],
  ["creating what exists", (root) => [{ kind: "create", file: `${root}/a.md`, text: "" }], "already exists"],
  [
    "editing what is removed",
    (root) => [edit(root, "a.md", 0, 1, "x"), { kind: "remove", file: `${root}/a.md` }],
    "another removes",
  ],
  ["a read-only file", (root) => [edit(root, "locked.md", 0, 1, "x")], "read-only"],
  ["a character that the encoding lacks", (root) => [edit(root, "old.md", 0, 1, "→")], "Windows-1252"],
  ["a file with damaged bytes", (root) => [edit(root, "damaged.md", 0, 1, "x")], "not valid UTF-8"],
  ["a path outside", (root) => [{ kind: "create", file: `${root}/../x.md`, text: "" }], "outside"],
  ["a symlinked file that leaves", (root) => [edit(root, "out/b.md", 0, 1, "x")], "outside"],
  ["a new file behind such a link", (root) => [{ kind: "create", file: `${root}/out/new/c.md`, text: "" }], "outside"],
  ["a dangling link", (root) => [{ kind: "create", file: `${root}/dangling.md`, text: "" }], "link to nothing"],
  [
    "git's own files",
    (root) => [{ kind: "create", file: `${root}/.git/hooks/pre-commit`, text: "" }],
    "belongs to git",
  ],
])("refuses %s", async (_name, edits, reason) => {
  const outside = tempFolder({ "b.md": "b" });
  const root = tempFolder({
    "a.md": "one",
    "damaged.md": Uint8Array.of(0xef, 0xbb, 0xbf, 0x61, 0xff),
    "old.md": Uint8Array.of(0xe9),
    "locked.md": { text: "one", mode: 0o444 },
    out: { link: outside },
    "dangling.md": { link: `${outside}/none.md` },
  });
  await expect(plan(root, ...edits(root))).rejects.toThrow(reason);
});

test("an edit through a symlink inside the root keeps the link", async () => {
  const root = tempFolder({ "a.md": "one", "b.md": { link: "a.md" } });
  await apply(root, await plan(root, edit(root, "b.md", 0, 3, "two")));
  expect(treeOf(root)).toEqual({ "a.md": "100644 two", "b.md": "link to a.md" });
});

test("a file edited after planning, or a state folder that leads outside, stops the change", async () => {
  const root = tempFolder({ "a.md": "one" });
  const planned = await plan(root, edit(root, "a.md", 0, 3, "two"));
  const outside = tempFolder();
  writeFiles(root, { ".audit": { link: outside } });
  expect((await apply(root, planned)).refused.message).toContain("outside");
  writeFiles(root, { ".audit": null, "a.md": "mine" });
  expect(await apply(root, planned)).toMatchObject({
    changed: 0,
    snapshots: 0,
    refused: { reason: "it has changed since it was read" },
  });
  expect([readText(root, "a.md"), treeOf(outside)]).toEqual(["mine", {}]);
});

test("an objection after the write rolls everything back", async () => {
  const root = tempFolder({ "a.md": "one" });
  const planned = await plan(root, edit(root, "a.md", 0, 3, "two"), {
    kind: "create",
    file: `${root}/new/b.md`,
    text: "",
  });
  const outcome = await apply(root, planned, { verify: async () => `saw ${readText(root, "a.md")}` });
  expect([outcome.changed, outcome.snapshots, outcome.refused.message, treeOf(root)]).toEqual([
    0,
    1,
    "saw two",
    { "a.md": "100644 one" },
  ]);
  expect((await listChanges(projectStore(root).folder)).changes).toMatchObject([{ status: "refused" }]);
});

test("undo keeps later edits unless forced, and then keeps them in a snapshot", async () => {
  const root = tempFolder({ "a.md": "one" });
  const { id } = await apply(root, await plan(root, edit(root, "a.md", 0, 3, "two")));
  writeFiles(root, { "a.md": "mine" });
  await expect(undo(root, id)).rejects.toThrow("edited since that change");
  const forced = await undo(root, id, { force: true });
  expect(readText(root, "a.md")).toBe("one");
  await undo(root, forced.id);
  expect(readText(root, "a.md")).toBe("mine");
});

test("undo works after the project has moved, and refuses a damaged snapshot", async () => {
  const old = tempFolder({ "a.md": "one" });
  const { id } = await apply(old, await plan(old, edit(old, "a.md", 0, 3, "two")));
  const root = `${old}-moved`;
  renameSync(old, root);
  const snapshot = `.audit/snapshots/2026-03-01/${id}/a.md`;
  writeFiles(root, { [snapshot]: "bad" });
  await expect(undo(root, id)).rejects.toThrow("the snapshot is damaged");
  writeFiles(root, { [snapshot]: "one" });
  await undo(root, id);
  expect(readText(root, "a.md")).toBe("one");
});

test.each(["{ broken", '{ "schemaVersion": 2 }'])("a manifest holding %s is named and left untouched", async (text) => {
  const manifest = ".audit/snapshots/2026-03-01/manifest.json";
  const root = tempFolder({ "a.md": "one", [manifest]: text });
  const { id } = await apply(root, await plan(root, edit(root, "a.md", 0, 3, "two")));
  expect(await listChanges(projectStore(root).folder)).toMatchObject({
    changes: [{ id }],
    problems: [{ file: `${root}/${manifest}` }],
  });
  expect(readText(root, manifest)).toBe(text);
});

test("on Windows, where a writable file has mode 666, a created file can be undone unless it was made read-only", async () => {
  const root = tempFolder();
  await apply(root, await plan(root, { kind: "create", file: `${root}/new`, text: "a" }));
  const [{ id }] = (await listChanges(projectStore(root).folder)).changes;
  chmodSync(`${root}/new`, 0o666);
  await expect(undo(root, id)).rejects.toThrow("it has been edited");

  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  chmodSync(`${root}/new`, 0o444);
  await expect(undo(root, id)).rejects.toThrow("it has been edited");
  chmodSync(`${root}/new`, 0o666);
  await undo(root, id);
  expect(treeOf(root)).toEqual({});
});
