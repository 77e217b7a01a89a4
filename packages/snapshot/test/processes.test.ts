import { execFile } from "node:child_process";
import { existsSync, mkdirSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { fileURLToPath } from "node:url";
import { replace, SourceText } from "@audit/core";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { readText, tempFolder, treeOf } from "../../../test/support/files.ts";
import {
  applyChange,
  interruptedChanges,
  listChanges,
  planUndo,
  projectStore,
  settleChange,
  withLock,
} from "../src/index.ts";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
let library = "";

// Bundled, so that each of the many processes starts quickly.
beforeAll(async () => {
  library = `${tempFolder()}/snapshot.mjs`;
  const banner = {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url), __filename = "";',
  };
  const options = {
    bundle: true,
    format: "esm",
    platform: "node",
    conditions: ["@audit/source"],
    mainFields: ["module", "main"],
  };
  await build({ ...options, banner, entryPoints: [here("../src/index.ts")], outfile: library });
});

function write(root, job, shellPrefix = "") {
  const command = [
    "-c",
    `${shellPrefix}exec "$@"`,
    "sh",
    process.execPath,
    here("writer.mjs"),
    root,
    JSON.stringify({ library, ...job }),
  ];
  return new Promise((resolve, reject) => {
    execFile("sh", command, (error, stdout) =>
      error && !error.signal ? reject(error) : resolve(stdout ? JSON.parse(stdout) : "killed"),
    );
  });
}

const rewrite = (root, name, from, to) => replace(new SourceText(`${root}/${name}`, from).line(1), to);
const FILES = { "a.md": "old", "b.md": { text: "moves", mode: 0o755 } };
const editsIn = (root) => [
  rewrite(root, "a.md", "old", "new"),
  { kind: "move", file: `${root}/b.md`, to: `${root}/d/b.md` },
];

/** Runs the same change once for each of its steps, with the fault at that step. */
async function atEveryStep(fault, inspect) {
  const sample = tempFolder(FILES);
  const before = treeOf(sample);
  const { calls } = await write(sample, { edits: editsIn(sample) });
  expect(calls).toBeGreaterThan(20);
  for (let at = 1; at <= calls; at++) {
    const root = tempFolder(FILES);
    await inspect(root, await write(root, { edits: editsIn(root), fault, at }), before, treeOf(sample));
  }
}

test("killed at any step, every file is whole, and the next run rolls back", { timeout: 180_000 }, async () => {
  let recovered = 0;
  await atEveryStep("kill", async (root, outcome, before) => {
    const tree = treeOf(root);
    expect(outcome).toBe("killed");
    expect(["100644 old", "100644 new"]).toContain(tree["a.md"]);
    expect([tree["b.md"], tree["d/b.md"]]).toContain("100755 moves");

    const store = projectStore(root);
    for (const change of await interruptedChanges(store.folder)) {
      const plan = await planUndo(change, { roots: [root] });
      await settleChange(change, [root]);
      await applyChange(plan, { store, now: new Date(), command: "undo" });
      recovered++;
    }
    expect([treeOf(root), await interruptedChanges(store.folder)]).toEqual([before, []]);
  });
  expect(recovered).toBeGreaterThan(10);
});

test.each(["ENOSPC", "EACCES"])(
  "with %s at any step, the change is whole or absent, and says which",
  { timeout: 180_000 },
  async (fault) => {
    await atEveryStep(fault, (root, { refused, changed }, before, after) => {
      expect([treeOf(root), changed]).toEqual(refused ? [before, 0] : [after, 3]);
      if (refused) expect(refused).toMatch(/^\/.*: (the disk is full|permission denied)$/);
    });
  },
);

test("a write that the system cuts short never replaces the file", async () => {
  const root = tempFolder({ "a.md": "old" });
  const outcome = await write(root, { edits: [rewrite(root, "a.md", "old", "x".repeat(50_000))] }, "ulimit -f 16; ");
  // The first write is cut at the limit, and the second brings a signal that ends the process.
  expect([outcome, treeOf(root)]).toEqual(["killed", { "a.md": "100644 old" }]);
});

test.each([".audit", ".audit/snapshots", "d"])("%s is no obstacle when another run has just made it", async (name) => {
  const root = tempFolder(FILES);
  const { refused, changed, wasOvertaken } = await write(root, {
    edits: editsIn(root),
    rivalFolder: `${root}/${name}`,
  });
  expect([wasOvertaken, refused, changed]).toEqual([true, undefined, 3]);
  expect([readText(root, "a.md"), readText(root, "d/b.md")]).toEqual(["new", "moves"]);
});

const EIGHT = ["0", "1", "2", "3", "4", "5", "6", "7"];

test("eight writers of different files all land, past a dead owner's lock", async () => {
  const root = tempFolder(Object.fromEntries(EIGHT.map((name) => [name, "old"])));
  await write(root, { edits: [rewrite(root, "0", "old", "lost")], fault: "kill", at: 5 });
  expect(existsSync(`${projectStore(root).folder}/.lock.owner`)).toBe(true);

  const outcomes = await Promise.all(EIGHT.map((name) => write(root, { edits: [rewrite(root, name, "old", name)] })));
  expect(EIGHT.map((name) => readText(root, name))).toEqual(EIGHT);
  const { changes } = await listChanges(projectStore(root).folder);
  expect(changes.map(({ id, status }) => `${id} ${status}`).sort()).toEqual(
    outcomes.map(({ id }) => `${id} applied`).sort(),
  );
});

test("of eight writers of one file, one wins and the others are told", async () => {
  const root = tempFolder({ a: "old" });
  const outcomes = await Promise.all(EIGHT.map((name) => write(root, { edits: [rewrite(root, "a", "old", name)] })));
  const winner = EIGHT.filter((_, index) => !outcomes[index].refused);
  expect(winner).toEqual([readText(root, "a")]);
  const refusals = outcomes.flatMap(({ refused }) => refused ?? []);
  expect(refusals).toEqual(Array(7).fill(`${root}/a: it has changed since it was read`));
});

test("a live owner is waited for and named; a lock with no owner expires", async () => {
  const folder = tempFolder();
  const second = () => withLock(folder, async () => "ran", { waitMs: 50 });
  await expect(withLock(folder, second)).rejects.toThrow(
    `another run holds the lock (process ${process.pid} on ${hostname()})`,
  );

  const abandoned = tempFolder();
  mkdirSync(`${abandoned}/.lock`);
  utimesSync(`${abandoned}/.lock`, 0, 0);
  expect(await withLock(abandoned, async () => "ran")).toBe("ran");
});
