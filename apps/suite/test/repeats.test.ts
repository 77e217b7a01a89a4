import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";
import { skillText } from "../../../test/support/skills.ts";

const COPIES = [".claude/skills/moor/SKILL.md", "kit/skills/moor/SKILL.md", "skills/moor/SKILL.md"];
const moor = skillText({ name: "moor", body: "Follow [the chart](CHART.md)." });
const shop = (more = {}) =>
  tempFolder({
    ...Object.fromEntries(
      COPIES.flatMap((path) => [
        [path, moor],
        [path.replace("SKILL", "chart"), "# Chart\n"],
      ]),
    ),
    ...more,
  });
const filesOf = (places) => places.map(({ file }) => file);

test("a defect that copies of a skill share is one finding", async () => {
  const { findings, hidden } = await report([], shop());
  expect(filesOf(findings)).toEqual([COPIES[2]]);
  expect(filesOf(findings[0].related)).toEqual(COPIES.slice(0, 2));
  expect(hidden).toEqual({ copies: 2 });
});

test("the same line in another skill is another defect", async () => {
  const sail = { "skills/sail/SKILL.md": moor.replace("name: moor", "name: sail") };
  expect(filesOf((await report([], shop(sail))).findings)).toEqual([COPIES[2], "skills/sail/SKILL.md"]);
});

test("--verbose lists each copy", async () => {
  const { findings } = await report(["--verbose", "--only", "missing-link-target"], shop());
  expect(filesOf(findings)).toEqual(COPIES);
});

test("a baseline covers every copy, and hides no new one", async () => {
  const folder = shop();
  await report(["--update-baseline"], folder);
  expect((await report([], folder)).findings).toEqual([]);
  const baseline = { "audit.baseline.json": readFileSync(`${folder}/audit.baseline.json`, "utf8") };
  const grown = shop({ ...baseline, "sea/skills/moor/SKILL.md": moor });
  expect(filesOf((await report([], grown)).findings)).toEqual(["sea/skills/moor/SKILL.md"]);
});

test("a fix reaches every copy", async () => {
  const folder = shop();
  await report(["--fix", "--yes", "--unsafe"], folder);
  for (const path of COPIES) expect(readFileSync(`${folder}/${path}`, "utf8")).toContain("(chart.md)");
});

test("a copy need not lie in a `skills` folder", async () => {
  expect(filesOf((await report([], shop({ "moor/SKILL.md": moor }))).findings)).toEqual(["moor/SKILL.md"]);
});

test.skipIf(process.platform === "win32")("a script that several pages run is one finding", async () => {
  const folder = tempFolder({
    "skills/moor/SKILL.md": skillText({ name: "moor", body: "Run `./scripts/tie.sh --all`." }),
    "skills/moor/references/knots.md": "```sh\nscripts/tie.sh bowline\n```\n",
    "skills/moor/scripts/tie.sh": "#!/bin/sh\n",
  });
  const { findings } = await report([], folder);
  expect(findings).toMatchObject([
    { rule: "script-not-executable", related: [{ file: "skills/moor/references/knots.md" }] },
  ]);
});

test("a command that several pages still name is one finding, with every place", async () => {
  const [sail, row, moor] = ["sail", "row", "moor"].map((name) => `.claude/commands/${name}.md`);
  const pages = { [row]: "Run `/moor`.\n", [sail]: "End with `/moor`.\n\nOr begin with `/moor`.\n" };
  const { findings } = await report([], tempRepository([{ ...pages, [moor]: "Tie up.\n" }, { [moor]: null }]));
  expect(findings).toMatchObject([{ rule: "missing-skill", file: row, related: [{ file: sail }, { file: sail }] }]);
});

test.each([
  [2, 2],
  [3, 1],
])("%i nameless agents of a folder are %i findings", async (count, expected) => {
  const texts = ["Steer", "Row", "Cook"].map((job) => `---\ndescription: ${job}s.\n---\n\n${job}.\n`).slice(0, count);
  const agents = texts.map((text, index) => [`.claude/agents/mate-${index}.md`, text]);
  const { findings } = await report(["--only", "incomplete-agent"], tempFolder(Object.fromEntries(agents)));
  expect(findings).toHaveLength(expected);
});

test("a line that `AGENTS.md` and `CLAUDE.md` share is one finding", async () => {
  const pages = { "AGENTS.md": "Read `src/oars.py`.\n", "CLAUDE.md": "Read `src/oars.py`.\n" };
  const { findings } = await report([], tempRepository([{ ...pages, "src/oars.py": "pass\n" }, { src: null }]));
  expect(findings).toMatchObject([{ file: "AGENTS.md", related: [{ file: "CLAUDE.md" }] }]);
});
