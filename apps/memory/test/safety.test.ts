import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { readText, tempFolder, tempRepository, treeOf } from "../../../test/support/files.ts";
import { addProject, CODE, harbour, memoryText, REFACTOR } from "../../../test/support/memories.ts";
import { audit } from "../../suite/src/index.ts";

const MOVED = "Heights come from `src/tides.ts`.\n";
const fixAll = ({ repo, home }, ...flags) => report(["memory", "--fix", "--yes", "--unsafe", ...flags], repo, { home });

test("a fix that breaks the frontmatter is rolled back, and the others stand", async () => {
  const fragile = memoryText("One.", { description: "Berths are in src/berths.ts. [North] is deepest" });
  const place = harbour({ "a.md": fragile, "b.md": MOVED });
  const result = await fixAll(place);
  expect(result.fixes).toMatchObject([
    { status: "rolled-back", reason: expect.stringContaining("it broke a.md") },
    { status: "applied" },
  ]);
  expect([readText(place.folder, "a.md"), readText(place.folder, "b.md")]).toEqual([
    fragile,
    MOVED.replace("src/", "src/water/"),
  ]);
  expect(placesOf(result)).toEqual(["deleted-path a.md:3"]);
  expect(result.notes).toContain("Corpus files changed: 1 / Snapshots written: 3 (an earlier attempt was rolled back)");
});

test("a fix that does not clear its finding is rolled back", async () => {
  // The new pointer would land inside the open fence, where it points at nothing.
  const place = harbour({ "MEMORY.md": "```\n", "a b.md": "One.\n" });
  const before = treeOf(place.folder);
  const result = await fixAll(place);
  expect(result.fixes).toMatchObject([{ status: "rolled-back", reason: "it did not clear its finding" }]);
  expect([treeOf(place.folder), result.changes.changed]).toEqual([before, 0]);
});

test("a safe fix that causes a new finding is rolled back, and the others stand", async () => {
  // The index fills its 25,000 bytes exactly, so the longer path would push the last entry out.
  const index = `${`- [B](b.md)\n- ${MOVED}- `.padEnd(24_990, "x")}\n- A fact.\n`;
  const place = harbour({ "MEMORY.md": index, "b.md": MOVED });
  const result = await report(["memory", "--fix", "--yes"], place.repo, { home: place.home });
  expect(result.fixes).toMatchObject([
    {
      rule: "moved-path",
      status: "rolled-back",
      reason: expect.stringMatching(/^it caused index-over-limit .* is cut/),
    },
    { rule: "moved-path", status: "applied" },
  ]);
  expect([readText(place.folder, "MEMORY.md"), readText(place.folder, "b.md")]).toEqual([
    index,
    MOVED.replace("src/", "src/water/"),
  ]);
  expect(placesOf(result)).toEqual(["moved-path MEMORY.md:2", "index-over-limit MEMORY.md:4"]);
});

test("a file is not archived while its heading or description makes a claim that stands", async () => {
  const place = harbour({
    "a.md": memoryText("Berths are in `src/berths.ts`.", { description: "The gate is in src/harbour.ts" }),
    "b.md": "# The gate is in `src/harbour.ts`\n\nBerths are in `src/berths.ts`.\n",
  });
  expect((await fixAll(place)).findings).toEqual([]);
  expect(readdirSync(place.folder)).toEqual(["a.md", "b.md"]);
});

test("a --dir that is too wide edits neither a snapshot nor an instruction file", async () => {
  const [repo, home] = [tempRepository([CODE, REFACTOR]), tempFolder()];
  const files = { "../CLAUDE.md": MOVED, "../memory-archive/2026-01-21/x/a.md": MOVED };
  addProject(home, ".claude", undefined, files);
  const before = treeOf(home);
  const { fixes } = await fixAll({ repo, home }, "--dir", join(home, ".claude"), "--repo", repo);
  expect([fixes.map(({ status }) => status), treeOf(home)]).toEqual([["refused", "refused"], before]);
});

test.each([[{ "a.md": MOVED }], [{}]])("record keeps its ledger in the archive (%j)", async (files) => {
  const { repo, home, archive } = harbour(files);
  const { recorded } = await audit({ workflow: "memory", cwd: repo, home, record: true });
  expect(recorded.new).toBe(Object.keys(files).length);
  expect([existsSync(join(repo, ".audit")), existsSync(join(archive, ".audit/ledger.json"))]).toEqual([false, true]);
});

test.each([
  ["- [A](a.md) — berths\nDeploys are on Tuesdays.\n- [B](b.md)\n", "Deploys are on Tuesdays.\n- [B](b.md)\n"],
  ["- [A](a.md) — berths,\n  north and south\n- [B](b.md)\n", "- [B](b.md)\n"],
  ["- [A](a.md) — and see b.md\n", "- A — and see b.md\n"],
  ["- [A](a.md) — and see b.md\n- [B](b.md)\n", "- [B](b.md)\n"],
])("an archived file takes only its own part of the index %j", async (index, left) => {
  const place = harbour({ "MEMORY.md": index, "a.md": "Berths are in `src/berths.ts`.\n", "b.md": "One.\n" });
  await fixAll(place);
  expect(readText(place.folder, "MEMORY.md")).toBe(left);
});
