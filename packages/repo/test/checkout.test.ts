import { mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { git, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { diskBackend, Workspace } from "../src/index.ts";

const names = (root, paths) => paths.map((path) => path.slice(root.length + 1));

async function prepared(root, options = {}) {
  const asked = [];
  const counting = (top) => ({ ...diskBackend(top), index: () => asked.push(top) && diskBackend(top).index() });
  const workspace = new Workspace({ ...options, git: counting });
  await workspace.prepare(root);
  return { workspace, asked };
}

describe.each([{ isSteady: false }, { isSteady: true }])("with %o", (options) => {
  test("a walk lists what git lists, tracked files that a pattern matches included", async () => {
    const root = tempRepository([{ "a.log": "", "dist/kept/a.md": "", "b.md": "" }]);
    writeFiles(root, { ".gitignore": "*.log\ndist/\n", "b.log": "", "dist/kept/b.md": "", "dist/made/c.md": "" });
    const { workspace, asked } = await prepared(root, options);

    const listed = git(root, ["ls-files", "--cached", "--others", "--exclude-standard"]).split("\n").sort();
    expect(names(root, workspace.walk(root).files)).toEqual(listed);
    expect(names(root, workspace.walk(root).ignored)).toEqual(["b.log", "dist/kept/b.md", "dist/made"]);
    expect(["a.log", "b.log"].map((name) => workspace.isIgnored(`${root}/${name}`))).toEqual([false, true]);
    expect(workspace.walk(`${root}/dist`).files).toHaveLength(3);

    await workspace.relisted().prepare(root);
    expect(asked).toEqual([root]);
  });

  test("only what the index holds is unknowable in a sparse checkout", async () => {
    const root = tempRepository([{ "web/a.md": "", "docs/deep/b.md": "", guide: { link: "docs/deep" } }]);
    git(root, ["sparse-checkout", "set", "web"]);
    const { workspace } = await prepared(root, options);

    const asked = ["web/a.md", "web/no.md", "docs", "docs/deep/b.md", "docs/no.md", "guide/b.md", "guide/no.md"];
    const unknowable = asked.filter((name) => workspace.isUnknowable(`${root}/${name}`));
    expect(unknowable).toEqual(["docs", "docs/deep/b.md", "guide/b.md"]);
    expect(names(root, workspace.notCheckedOut(root))).toEqual(["docs/deep/b.md", "guide"]);
    expect(workspace.walk(root).problems).toEqual([]);
  });
});

test("git is not asked where no pattern matches anything", async () => {
  const { asked } = await prepared(tempRepository([{ ".gitignore": "dist/\n", "a.md": "" }]));
  expect(asked).toEqual([]);
});

test("an empty folder hides something only if it is a submodule", async () => {
  const root = tempRepository([{ ".gitmodules": '[submodule "lib"]\n\tpath = lib\n' }]);
  for (const name of ["lib", "docs"]) mkdirSync(`${root}/${name}`);
  const { workspace } = await prepared(root);
  expect(["lib/a/b.md", "docs/b.md"].map((name) => workspace.isUnknowable(`${root}/${name}`))).toEqual([true, false]);
  expect(names(root, workspace.notCheckedOut(root))).toEqual(["lib"]);
});
