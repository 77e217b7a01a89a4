import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groupDigits, LIMITS } from "../../../packages/core/src/index.ts";
import { placesOf, report } from "../../../test/support/cli.ts";
import { everything, MEMORIES, repositoryOf } from "../../../test/support/everything.ts";
import { tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { DRAFT, project } from "../../../test/support/research.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join("");
const body = (text) => skillText({ body: text });
const front = (text) => skillText({ front: `metadata:${text}` });
const reasonsIn = ({ findings }) =>
  findings.filter(({ rule }) => rule === "unreadable-file").map(({ message }) => message);

// Each makes a skill that is within its limit at `most`, and past it at one more.
test.each([
  ["100 levels of nesting", 100, (n) => body(`${">".repeat(n)} a`)],
  ["100 levels of nesting", 100, (n) => body(times(n, (depth) => `${"  ".repeat(depth)}- a\n`))],
  ["100 levels of nesting in its frontmatter", 99, (n) => front(` ${"[".repeat(n)}${"]".repeat(n)}`)],
  ["100 levels of nesting in its frontmatter", 99, (n) => front(times(n, (depth) => `\n ${" ".repeat(depth)}a:`))],
  ["100 YAML aliases", 100, (n) => front(`\n  a: &a 1\n  b: [${"*a, ".repeat(n)}]`)],
  [
    "100 YAML aliases",
    1,
    (n) => front(`\n  a0: &a0 1${times(n, (k) => `\n  a${k + 1}: &a${k + 1} [${`*a${k}, `.repeat(10)}]`)}`),
  ],
  ["2,000 lines of frontmatter", 1995, (n) => front(times(n, (k) => `\n  a${k}: b`))],
  ["100,000 characters of frontmatter", 99_934, (n) => front(` ${"a".repeat(n)}`)],
  ["100,000 lines", 99_994, (n) => body("\n".repeat(n))],
  ["100,000 blocks", 49_999, (n) => body("- a\n".repeat(n))],
  ["20,000 links", 20_000, (n) => body("[a](SKILL.md)\n".repeat(n))],
  ["4,000,000 characters of Markdown", 4_000_000 - body("").length, (n) => body("a".repeat(n))],
])("a skill past the limit of %s is left out", async (limit, most, make) => {
  const { findings } = await report([], tempFolder({ [SKILL]: make(most) }));
  expect(findings.filter(({ rule }) => /unreadable|unparsable/.test(rule))).toEqual([]);
  const past = await report([], tempFolder({ [SKILL]: make(most + 1) }));
  expect(past.findings.map(({ message }) => message)).toEqual([`\`SKILL.md\`: it is past the limit of ${limit}`]);
});

test("every workflow leaves out such a file, and audits the rest", async () => {
  const folder = repositoryOf(everything());
  const before = placesOf(await report([], folder));
  const files = [
    "AGENTS.md",
    `${MEMORIES}/deep.md`,
    "kit/agents/deep.md",
    "kit/skills/deep/SKILL.md",
    "research/notes/deep.md",
    "research/drafts/02-deep.md",
    ".claude/skills/tide-context/references/tide-deep.md",
  ];
  writeFiles(
    folder,
    Object.fromEntries(files.map((file) => [file, `${">".repeat(5000)} <!-- audit-disable-file a -->\n`])),
  );
  const after = await report([], folder);
  expect(after.findings.filter(({ rule }) => rule === "unreadable-file").map(({ file }) => file)).toEqual(
    files.toSorted(),
  );
  expect(placesOf(after)).toEqual(expect.arrayContaining(before));
  expect(after.exit).toBe(1);
});

test.each([
  ["100 levels of nesting", `${"[".repeat(100_000)}${"]".repeat(100_000)}`],
  ["500,000 JSON values", `[${"0,".repeat(500_000)}0]`],
])("JSON past the limit of %s is left out", async (limit, text) => {
  const files = ["kit/hooks/hooks.json", ".claude/skills/tide-context/research/source-paths.json"];
  const folder = writeFiles(repositoryOf(everything()), Object.fromEntries(files.map((file) => [file, text])));
  const result = await report([], folder);
  expect(reasonsIn(result)).toEqual(
    ["source-paths.json", "hooks.json"].map((name) => `\`${name}\`: it is past the limit of ${limit}`),
  );
  expect(placesOf(result)).toContain("misspelt-key checker.md:4");
});

test("a folder that lies too deep is left out", async () => {
  const folder = writeFiles(repositoryOf(everything()), { [`kit/${"a/".repeat(150)}b.md`]: "" });
  expect(reasonsIn(await report([], folder))).toEqual(["`a`: it is past the limit of 100 levels of folders"]);
});

test("a rule stops past its limit of findings in one file, and says so", async () => {
  const { findings } = await report(
    [],
    tempFolder({ "CLAUDE.md": times(LIMITS.findings + 50, (n) => `[a](#b${n})\n`) }),
  );
  expect(findings).toHaveLength(LIMITS.findings + 1);
  expect(findings.at(-1).help).toContain("past the limit of 10,000 findings");
});

const auditDraft = (text, more) => report(["claims", DRAFT], tempFolder(project(text, more)));

test.each([
  ["300 figures in one sentence", `Piers have ${"14 berths, ".repeat(301)}in all.`],
  ["10,000 figures", "- 14 berths and 3 cranes\n".repeat(5001)],
  ["20,000 sentences", "Ships sail. ".repeat(20_001)],
])("a draft past the limit of %s fails its gate", async (limit, text) => {
  const result = await auditDraft(text);
  expect(reasonsIn(result)).toEqual([`\`01-fleet.md\`: it is past the limit of ${limit}`]);
  expect(result.check("gate").status).toBe("fail");
});

test("a claim is traced to a note with more figures than are all compared", async () => {
  const note = times(LIMITS.comparedFigures + 100, (n) => `- Pier p${n}x has ${n + 20} berths.\n`);
  const { findings } = await auditDraft(
    "Pier p7x has 27 berths. [Source: piers.md]\n\nPier p590x has 9 berths. [Source: piers.md]",
    { "notes/piers.md": note },
  );
  expect(findings.map(({ rule, line, fix }) => [rule, line, fix?.edits[0].text])).toEqual([["number-drift", 7, "610"]]);
});

test("a pattern that would take for ever to match is passed over", async () => {
  const [glob, name] = [`${"*a".repeat(30)}b`, "a".repeat(200)];
  const rule = `---\npaths:\n  - "${glob}"\n  - "(a+)+b"\n  - "api/*.go"\n---\n`;
  const folder = tempRepository([{ ".claude/rules/a.md": rule, [name]: "" }]);
  const { findings } = await report([], writeFiles(folder, { ".gitignore": glob }));
  expect(findings.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual(["unmatched-glob api/*.go"]);
});

test("the manual states each limit", () => {
  const manual = readFileSync(new URL("../../../docs/limits.md", import.meta.url), "utf8");
  const { fileBytes, ...counts } = LIMITS;
  for (const limit of [`${fileBytes >> 20} MiB`, ...Object.values(counts).map((count) => groupDigits(count))])
    expect(manual).toContain(`| ${limit} |`);
});
