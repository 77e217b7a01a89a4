import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { diskFiles, memoryFiles, memoryWorkspace, Workspace } from "../src/index.ts";

const TREE = {
  ".gitignore": "dist/\n*.log\n",
  "b.md": "b",
  "a/.gitignore": "!keep.log\n/local.md\n",
  "a/keep.log": "",
  "a/drop.log": "",
  "a/local.md": "",
  "a/deep/local.md": "",
  "dist/out.md": "",
  "node_modules/x/README.md": "",
  "logo.png": "\u0089\u0000",
};

const names = (root, paths) => paths.map((path) => path.slice(root.length + 1));

describe.each([
  ["on disk", () => [new Workspace(), writeFiles(tempRepository(), TREE)]],
  ["taken as steady", () => [new Workspace({ isSteady: true }), writeFiles(tempRepository(), TREE)]],
  ["in memory", () => [memoryWorkspace({ root: "/shop", commits: [{ files: TREE, date: new Date(0) }] }), "/shop"]],
])("files %s", (_name, open) => {
  test("a walk leaves out what git ignores", () => {
    const [workspace, root] = open();
    expect(names(root, workspace.walk(root).files)).toEqual([
      ".gitignore",
      "a/.gitignore",
      "a/deep/local.md",
      "a/keep.log",
      "b.md",
      "logo.png",
    ]);
    expect(names(root, workspace.walk(`${root}/dist`).files)).toEqual(["dist/out.md"]);
    expect(workspace.isIgnored(`${root}/a/dist/never-built.js`)).toBe(true);
    expect(workspace.repositoryOf(`${root}/a/deep`)).toBe(root);
  });

  test("a failed read names the file and the cause", () => {
    const [workspace, root] = open();
    expect(workspace.readText(`${root}/b.md`)).toBe("b");
    expect(workspace.readIfPresent(`${root}/b.md/c`)).toBeUndefined();
    expect(() => workspace.readText(`${root}/c.md`)).toThrow(`${root}/c.md: no such file or folder`);
    expect(() => workspace.readText(`${root}/a`)).toThrow(`${root}/a: it is a folder`);
    expect(() => workspace.readText(`${root}/logo.png`)).toThrow(`${root}/logo.png: it is binary, not text`);
  });
});

test("symlinks are followed once, and only inside the project", () => {
  const root = writeFiles(tempRepository(), {
    "shared/a.md": "a",
    "docs/shared": { link: "../shared" },
    "docs/again.md": { link: "../shared/a.md" },
    "docs/up": { link: ".." },
    "docs/loop.md": { link: "loop.md" },
    "docs/dangling.md": { link: "nothing.md" },
    "docs/uninstalled": { link: "../node_modules/tides/docs" },
    "docs/outside": { link: tempFolder({ "secret.md": "" }) },
  });
  const { files, problems } = new Workspace().walk(`${root}/docs`);
  expect(names(root, files)).toEqual(["docs/again.md", "docs/shared/a.md"]);
  expect(
    names(
      root,
      problems.map(({ message }) => message),
    ),
  ).toEqual([
    "docs/dangling.md: it is a symbolic link to nothing (nothing.md)",
    "docs/loop.md: its symbolic links form a loop",
    "docs/outside: it is a symbolic link that leads outside the audited project",
  ]);
});

test("a pipe and a huge file are refused without being read", () => {
  const root = tempFolder({ "huge.md": "x".repeat(17 << 20) });
  execFileSync("mkfifo", [`${root}/pipe.md`]);
  expect(() => new Workspace().readText(`${root}/pipe.md`)).toThrow("not a regular file");
  expect(() => new Workspace().readText(`${root}/huge.md`)).toThrow("larger than the limit of 16 MiB");
});

test("unsaved buffers lie over the disk", () => {
  const root = tempFolder({ "a.md": "saved", "b.md": "saved" });
  const files = memoryFiles({ [`${root}/a.md`]: "unsaved", [`${root}/new/c.md`]: "new" }, { over: diskFiles });
  const workspace = new Workspace({ files });
  expect(workspace.walk(root).files.map((path) => workspace.readText(path))).toEqual(["unsaved", "saved", "new"]);
});

test("a steady workspace answers from its listings as the disk would", () => {
  const root = tempFolder({ ...TREE, "Café.md": "", near: { link: "a" }, dead: { link: "gone" } });
  const asked = "b.md B.md b.md/c a a/. a/.. a/deep/local.md gone/x near near/keep.log dead Café.md dist/out.md";
  const answers = (workspace) => {
    workspace.walk(root);
    return asked.split(" ").map((name) => {
      const path = `${root}/${name}`;
      const { kind, size, mode } = workspace.files.stat(path) ?? {};
      return { name, kind, size, mode, real: workspace.files.realPath(path) };
    });
  };
  expect(answers(new Workspace({ isSteady: true }))).toEqual(answers(new Workspace()));
});

test("past a million files, further folders are left out and the walk says so", () => {
  const many = Array.from({ length: 1_000_001 }, (_, index) => ({ name: String(1e7 + index), kind: "file" }));
  const listings = { "/shop": [...many, { name: "more", kind: "folder" }], "/shop/more": [many[0]] };
  const files = { ...memoryFiles({ "/shop/a": "" }), list: (folder) => listings[folder] };
  const listing = new Workspace({ files }).walk("/shop");
  expect(listing.files).toHaveLength(many.length);
  expect(listing.problems.map(({ reason }) => reason)).toEqual([expect.stringContaining("limit of 1,000,000 files")]);
});
