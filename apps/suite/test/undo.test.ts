import { diskFiles, memoryFiles } from "@audit/repo";
import { describe, expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { contextualizer, FOLDER, navigator, STALE } from "../../../test/support/contextualizer.ts";
import {
  git,
  readJson,
  readText,
  tempFolder,
  tempRepository,
  treeOf,
  writeFiles,
} from "../../../test/support/files.ts";
import { scriptedPrompter } from "../../../test/support/prompter.ts";
import { audit } from "../src/index.ts";

const STATE = `${FOLDER}/research/review-state.json`;

async function fixed(project = tempRepository([contextualizer(STALE)])) {
  const before = treeOf(project);
  const { changes } = await report(["context", "--fix", "--yes"], project);
  return { project, before, after: treeOf(project), id: changes.undo };
}

const listed = async (project) =>
  JSON.parse((await cli(["undo", "--list", "--format", "json"], project)).stdout).changes;

test("undo takes the latest change, and can itself be undone", async () => {
  const { project, before, after, id } = await fixed();
  const { stdout } = await cli(["undo", "--yes"], project);
  expect([treeOf(project), git(project, ["status", "--porcelain"])]).toEqual([before, ""]);
  expect((await listed(project)).map(({ status, command }) => `${status}: ${command}`)).toEqual([
    `applied: audit undo ${id}`,
    "undone: audit context --fix",
  ]);
  expect((await cli(["undo", id, "--yes"], project)).stdout).toContain("Nothing to undo");

  await cli(["undo", /To undo: audit undo (\S+)/.exec(stdout)[1], "--yes"], project);
  expect(treeOf(project)).toEqual(after);
  expect((await listed(project)).map(({ status }) => status)).toEqual(["applied", "undone", "applied"]);
});

test.each([
  [[], 1],
  [["--dry-run", "--yes"], 0],
])("undo %j shows the diff and writes nothing", async (flags, exit) => {
  const { project, after } = await fixed();
  expect(await cli(["undo", ...flags], project)).toMatchObject({
    exit,
    stderr: expect.stringContaining('+  "review_state": "reviewed"'),
  });
  expect(treeOf(project)).toEqual(after);
});

test("later edits are overwritten only by force", async () => {
  const { project, before } = await fixed();
  writeFiles(project, { [STATE]: "mine" });
  expect(await cli(["undo", "--yes"], project)).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining("review-state.json: it has been edited since"),
  });
  expect(readText(project, STATE)).toBe("mine");
  await cli(["undo", "--yes", "--force"], project);
  expect(treeOf(project)).toEqual(before);
});

test("the printed argument works from where the fix ran: another project, or a skill in the home folder", async () => {
  const [cwd, other, home] = [tempFolder(), tempRepository([contextualizer(STALE)]), tempFolder(contextualizer(STALE))];
  for (const [target, folder] of [
    [`${other}/${FOLDER}`, other],
    ["tide", home],
  ]) {
    const before = treeOf(folder);
    const { changes } = await report(["context", target, "--fix", "--yes"], cwd, { home });
    expect(treeOf(folder)).not.toEqual(before);
    await cli(["undo", changes.undo, "--yes"], cwd, { home });
    expect(treeOf(folder)).toEqual(before);
  }
});

test("a changed file's path finds its change", async () => {
  const { project, before } = await fixed();
  await cli(["undo", `${project}/${STATE}`, "--yes"], tempFolder());
  expect(treeOf(project)).toEqual(before);
});

async function editManifest(project, change) {
  const name = `${(await listed(project))[0].path.slice(project.length).replace(/[^/]+$/, "")}manifest.json`;
  const manifest = readJson(project, name);
  change(manifest.entries);
  writeFiles(project, { [name]: JSON.stringify(manifest) });
}

test("a manifest cannot send undo outside the project", async () => {
  const { project } = await fixed();
  const outside = tempFolder({ "a.json": readText(project, STATE) });
  await editManifest(project, ([entry]) => Object.assign(entry, { source: `${outside}/a.json` }));
  expect(await cli(["undo", "--yes"], project)).toMatchObject({ exit: 1, stderr: expect.stringContaining("outside") });
  expect(readJson(outside, "a.json").review_state).toBe("stale");
});

describe("after an interrupted write", () => {
  async function interrupted() {
    const state = await fixed();
    await editManifest(state.project, (entries) =>
      entries.map((entry) => Object.assign(entry, { outcome: "pending" })),
    );
    return state;
  }

  test("the next run says so until the change is kept", async () => {
    const { project, after, id } = await interrupted();
    expect((await report(["context"], project)).notes).toEqual([
      expect.stringContaining(`To roll it back: audit undo ${id}.`),
    ]);
    await cli(["undo", id, "--keep"], project);
    expect([(await report(["context"], project)).notes, treeOf(project)]).toEqual([undefined, after]);
  });

  test("a person is offered the rollback", async () => {
    const { project, before } = await interrupted();
    const result = await audit({ workflow: "context", cwd: project, fix: {}, prompter: scriptedPrompter(true, "n") });
    expect([result.notes[0], treeOf(project)]).toEqual([expect.stringContaining("Rolled back"), before]);
  });
});

test("a fix that does not clear its finding is rolled back, and the others still land", async () => {
  const row = "Mooring fees and permits.";
  const project = tempFolder(contextualizer({ ...STALE, "SKILL.md": navigator({ row }) }));
  // The audit keeps seeing this buffer, whatever is written to the disk beneath it.
  const files = memoryFiles({ [`${project}/${FOLDER}/SKILL.md`]: navigator({ row }) }, { over: diskFiles });
  const result = await audit({ workflow: "context", cwd: project, files, fix: { yes: true, unsafe: true } });
  expect(result.fixes.map(({ rule, status, reason }) => [rule, status, reason])).toEqual([
    ["catalog-drift", "rolled-back", "it did not clear its finding"],
    ["stale-date", "applied", undefined],
    ["review-state-stale", "applied", undefined],
  ]);
  expect([readText(project, `${FOLDER}/SKILL.md`), readJson(project, STATE).review_state]).toEqual([
    navigator({ row }),
    "stale",
  ]);
});
