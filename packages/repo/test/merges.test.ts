import { describe, expect, test } from "vitest";
import { commit, git, tempFolder, tempRepository } from "../../../test/support/files.ts";
import { Workspace } from "../src/index.ts";

const lines = (name) => Array.from({ length: 10 }, (_, n) => `${name} line ${n}\n`).join("");

/** Each branch changes files of its own, and the merge then makes the `own` changes. */
function merged(own) {
  const folder = tempRepository([{ "old.ts": lines("old"), "dropped.md": "a\n", "kept.ts": lines("kept") }]);
  git(folder, ["checkout", "--quiet", "-b", "side"]);
  commit(folder, { "side.ts": lines("side"), "dropped.md": null }, "2026-02-01T12:00:00Z", "side");
  git(folder, ["checkout", "--quiet", "main"]);
  commit(folder, { "main.ts": lines("main") }, "2026-03-01T12:00:00Z", "main");
  git(folder, ["merge", "--quiet", "--no-commit", "side"]);
  commit(folder, own, "2026-04-01T12:00:00Z", "merge");
  return folder;
}

function withoutBlobs(origin) {
  git(origin, ["config", "uploadpack.allowFilter", "true"]);
  const folder = tempFolder();
  git(folder, ["clone", "--quiet", "--no-checkout", "--filter=blob:none", `file://${origin}`, "."]);
  return folder;
}

describe.each([
  ["a full clone", (folder) => folder],
  ["a clone without blobs", withoutBlobs],
])("in %s", (_name, clone) => {
  const open = (own) => new Workspace().history(clone(merged(own)));
  const changesIn = async (history) =>
    (await history.log()).commits.map(({ subject, changes }) => `${subject}: ${changes.map(({ path }) => path)}`);

  test("a merge does not repeat the changes of its branches", async () => {
    expect(await changesIn(await open({}))).toEqual([
      "merge: ",
      "main: main.ts",
      "side: dropped.md,side.ts",
      "step 1: dropped.md,kept.ts,old.ts",
    ]);
  });

  test("a merge's own edit and rename count", async () => {
    const history = await open({ "old.ts": null, "new.ts": lines("old"), "kept.ts": "edited\n" });
    expect((await changesIn(history))[0]).toBe("merge: kept.ts,new.ts,old.ts");
    const [edit, first] = (await history.log()).eventsOf("kept.ts");
    expect(edit.before).toBe(first.after);
    expect((await history.fates(["old.ts"])).get("old.ts")).toMatchObject({
      path: "new.ts",
      moves: [{ commit: { subject: "merge" } }],
    });
  });

  test.each(["side", "main"])("so does its move of a file that only %s had", async (name) => {
    const history = await open({ [`${name}.ts`]: null, "moved.ts": lines(name) });
    expect((await changesIn(history))[0]).toBe(`merge: moved.ts,${name}.ts`);
    expect((await history.fates([`${name}.ts`])).get(`${name}.ts`).path).toBe("moved.ts");
  });
});
