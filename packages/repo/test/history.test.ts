import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commit, git, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { memoryWorkspace, Workspace } from "../src/index.ts";

const lines = (name, count = 10) => Array.from({ length: count }, (_, n) => `${name} line ${n}\n`).join("");

const HISTORY = [
  {
    "src/cart.ts": lines("cart"),
    "src/tax.ts": lines("tax"),
    "src/twin.ts": lines("twin"),
    "src/gone.ts": lines("gone"),
    "src/empty.ts": "",
    "docs/-n café.md": "# Odd name\n",
  },
  { "src/cart.ts": null, "src/basket.ts": lines("cart"), "src/gone.ts": null, "src/new.ts": lines("new") },
  { "src/basket.ts": null, "lib/bag.ts": `${lines("cart")}one more\n`, "src/empty.ts": null, "lib/blank.ts": "" },
  { "src/twin.ts": null, "a/one.ts": lines("twin"), "a/two.ts": lines("twin"), "src/tax.ts": lines("tax", 11) },
];

const onDisk = (history) => new Workspace().history(tempRepository(history));
const inMemory = (history) => {
  const commits = history.map((files, n) => ({
    files,
    date: new Date(Date.UTC(2026, n, 10, 12)),
    subject: `step ${n + 1}`,
    tag: `v${n + 1}`,
  }));
  return memoryWorkspace({ root: "/shop", commits, remotes: ["https://github.com/example/shop.git"] }).history("/shop");
};

describe.each([
  ["on disk", onDisk],
  ["in memory", inMemory],
])("a repository %s", (_name, open) => {
  test("gives its remotes and its log, newest first", async () => {
    const history = await open(HISTORY);
    const log = await history.log();
    expect(await history.remotes()).toEqual(["https://github.com/example/shop.git"]);
    expect(log.commits.map(({ subject }) => subject)).toEqual(["step 4", "step 3", "step 2", "step 1"]);
    expect(log.commits[0].id).toBe(history.head);
    expect(log.eventsOf("src/tax.ts").map(({ commit }) => commit.date.getUTCMonth())).toEqual([3, 0]);
    expect(log.eventsOf("docs/-n café.md")).toHaveLength(1);
    expect(log.isAncestor(log.commits[2].id, history.head)).toBe(true);
    expect(log.isAncestor(history.head, log.commits[2].id)).toBe(false);
  });

  test("reads paths at old commits", async () => {
    const history = await open(HISTORY);
    const [first, unknownTag, unknownId] = await history.resolve(["v1", "v9", "a1".repeat(20)]);
    expect([unknownTag, unknownId]).toEqual([undefined, undefined]);

    const asked = ["src/cart.ts", "src", "src/basket.ts", "src/cart.ts/x", "docs/-n café.md"];
    const found = await history.lookUp([
      ...asked.map((path) => ({ commit: first, path })),
      { commit: "--all", path: "src" },
    ]);
    expect(found.map(({ kind }) => kind)).toEqual(["file", "folder", "absent", "absent", "file", "unknown"]);
    expect((await history.texts([found[0].id])).get(found[0].id)).toBe(lines("cart"));
  });

  test("follows renames through a chain, and guesses nothing", async () => {
    const history = await open(HISTORY);
    const fates = await history.fates([
      "src/cart.ts",
      "src/gone.ts",
      "src/twin.ts",
      "src/empty.ts",
      "src/tax.ts",
      "no.ts",
    ]);
    expect(fates.get("src/cart.ts")).toMatchObject({
      path: "lib/bag.ts",
      moves: [
        { to: "src/basket.ts", proof: "identical" },
        { to: "lib/bag.ts", proof: "similar" },
      ],
    });
    const deleted = [...fates].filter(([, fate]) => !fate.path).map(([path, fate]) => [path, fate.deletedIn.subject]);
    expect(deleted).toEqual([
      ["src/gone.ts", "step 2"],
      ["src/twin.ts", "step 4"],
      ["src/empty.ts", "step 3"],
    ]);
  });
});

const LICENCE = Array.from({ length: 12 }, (_, n) => `# Licensed to you under term ${n} of the licence.\n`).join("");
const SCAFFOLD = '{ "extends": "../../tsconfig.base.json", "include": ["src"] }\n';
const replaced = (file, text, next = text) => [
  { [`billing/${file}`]: text, "billing/tax.py": lines("tax") },
  { [`billing/${file}`]: null, "billing/tax.py": null, [`mail/${file}`]: next, "mail/send.py": lines("send") },
];

test.each([
  ["an empty file", "__init__.py", replaced("__init__.py", ""), undefined],
  [
    "a file of comments and imports",
    "tests.py",
    replaced("tests.py", "from unittest import TestCase\n\n# Write tests here.\n"),
    undefined,
  ],
  ["a shared licence", "main.py", replaced("main.py", `${LICENCE}bill()\n`, `${LICENCE}send()\n`), undefined],
  [
    "a scaffold's file",
    "tsconfig.json",
    [{ "cart/tsconfig.json": SCAFFOLD }, ...replaced("tsconfig.json", SCAFFOLD)],
    undefined,
  ],
  [
    "an empty file alone",
    "__init__.py",
    [{ "billing/__init__.py": "" }, { "billing/__init__.py": null, "mail/__init__.py": "" }],
    "name",
  ],
  ["a long text", "main.py", replaced("main.py", lines("main", 30)), "identical"],
  [
    "an empty file with its neighbours",
    "__init__.py",
    [
      { "billing/__init__.py": "", "billing/tax.py": lines("tax") },
      { "billing/__init__.py": null, "billing/tax.py": null, "mail/__init__.py": "", "mail/tax.py": lines("tax") },
    ],
    "identical",
  ],
])("only distinctive content proves a move: %s", async (_, file, history, proof) => {
  const fates = await (await inMemory(history)).fates([`billing/${file}`]);
  expect(fates.get(`billing/${file}`).moves[0]?.proof).toBe(proof);
});

function clone(origin, ...flags) {
  git(origin, ["config", "uploadpack.allowFilter", "true"]);
  const folder = tempFolder();
  git(folder, ["clone", "--quiet", ...flags, `file://${origin}`, "."]);
  return folder;
}

test("an annotated tag resolves to its commit", async () => {
  const folder = tempRepository([{ "a.md": "a" }]);
  git(folder, ["tag", "-a", "v2.0", "-m", "release"]);
  const history = await new Workspace().history(folder);
  expect(await history.resolve(["v2.0"])).toEqual([history.head]);
});

test("a partial clone loses only the missing blobs, and downloads nothing", async () => {
  const origin = tempRepository([{ "old/a.ts": lines("a") }, { "old/a.ts": null, "new/a.ts": lines("a", 11) }]);
  const folder = clone(origin, "--filter=blob:none");
  const history = await new Workspace().history(folder);
  const log = await history.log();
  const [before, after] = [log.eventsOf("old/a.ts")[0].before, log.eventsOf("new/a.ts")[0].after];
  expect([...(await history.texts([before, after])).keys()]).toEqual([after]);
  expect((await history.fates(["old/a.ts"])).get("old/a.ts").moves).toMatchObject([{ to: "new/a.ts", proof: "name" }]);
  expect(git(folder, ["rev-list", "--objects", "--missing=print", "HEAD"])).toContain(`?${before}`);
});

test("shallow, bare and empty repositories open", async () => {
  const origin = tempRepository(HISTORY);
  const workspace = new Workspace();
  expect((await workspace.history(clone(origin, "--depth=1"))).isShallow).toBe(true);
  expect((await (await workspace.history(clone(origin, "--bare"), { mayBeBare: true })).log()).commits).toHaveLength(4);
  expect((await (await workspace.history(tempRepository())).log()).commits).toEqual([]);
});

test("an empty subject does not shift the log", async () => {
  const folder = tempRepository([{ "a.md": "a" }]);
  git(folder, ["commit", "--quiet", "--allow-empty", "--allow-empty-message", "-m", ""]);
  commit(folder, { ":b.md": "b" }, undefined, ":colon first");
  const { commits } = await (await new Workspace().history(folder)).log();
  expect(commits.map(({ subject, changes }) => [subject, changes.map(({ path }) => path)])).toEqual([
    [":colon first", [":b.md"]],
    ["", []],
    ["step 1", ["a.md"]],
  ]);
});

test("the repository's config starts no program", async () => {
  const folder = tempRepository(HISTORY);
  const trap = `${writeFiles(tempFolder(), { trap: { text: `#!/bin/sh\ntouch ${folder}/ran\n`, mode: 0o755 } })}/trap`;
  for (const key of ["core.fsmonitor", "core.pager", "diff.external", "gpg.program"])
    git(folder, ["config", key, trap]);
  git(folder, ["config", "log.showSignature", "true"]);
  expect((await (await new Workspace().history(folder)).fates(["src/cart.ts"])).size).toBe(1);
  expect(existsSync(`${folder}/ran`)).toBe(false);
});
