import { expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { tempRepository } from "../../../test/support/files.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";
import { listRules } from "../src/index.ts";

const RULE = "missing-link-target";
const DEAD = "Read [the guide](docs/gone.md).";
const OTHER = "Then [the rest](docs/lost.md).";
const project = (text, name = "CLAUDE.md") => tempRepository([{ [name]: text, "docs/here.md": "# Here\n" }]);
const placesIn = async (text, args = []) => placesOf(await report(args, project(text)));

testRuleExamples([{ rules: (await listRules()).filter(({ id }) => id.endsWith("-suppression")) }], []);

test.each([
  ["the next line", `<!-- audit-disable-next-line ${RULE} -->\n${DEAD}\n${OTHER}\n`, 3],
  [
    "the next line that has text",
    `<!-- audit-disable-next-line ${RULE} -- made by the build -->\n\n${DEAD}\n${OTHER}\n`,
    4,
  ],
  ["its own line", `${DEAD} <!-- audit-disable-line ${RULE} -->\r\n${OTHER}\r\n`, 2],
  ["a range", `<!-- audit-disable ${RULE} -->\n${DEAD}\n<!-- audit-enable -->\n${OTHER}\n`, 4],
  ["the rest of the file", `${OTHER}\n<!--\naudit-disable ${RULE}\n-->\n${DEAD}\n`, 1],
])("a comment suppresses %s", async (_name, text, line) => {
  const result = await report([], project(text));
  expect([placesOf(result), result.hidden]).toEqual([[`${RULE} CLAUDE.md:${line}`], { suppressed: 1 }]);
});

test("a comment suppresses a whole file, but not under --no-config", async () => {
  const text = `${DEAD}\n\n<!-- audit-disable-file ${RULE} -->\n`;
  expect(await placesIn(text)).toEqual([]);
  expect(await placesIn(text, ["--no-config"])).toHaveLength(1);
});

test.each([
  ["a heading", `# audit-disable-file ${RULE}`],
  ["a code span", `Write \`<!-- audit-disable-file ${RULE} -->\`.`],
  ["a fence", `\`\`\`\n<!-- audit-disable-file ${RULE} -->\n\`\`\``],
  ["a block scalar", `---\nnote: |\n  # audit-disable-file ${RULE}\n---`],
])("%s is no comment", async (_name, text) => {
  expect(await placesIn(`${text}\n\n${DEAD}\n`)).toEqual([expect.stringContaining(RULE)]);
});

test("a YAML comment works in frontmatter", async () => {
  const skill = (comment) => `---\nname: pack\ndescription: Packs orders.\n${comment}\nmodle: haiku\n---\nFold.\n`;
  const run = async (comment) => placesOf(await report([], project(skill(comment), "skills/pack/SKILL.md")));
  expect(await run("# fast")).toEqual(["misspelt-key SKILL.md:5"]);
  expect(await run("# audit-disable-next-line misspelt-key")).toEqual([]);
});

test("each named rule that hides nothing is reported, if it ran", async () => {
  const text = `<!-- audit-disable-next-line ${RULE}, dead-anchor, broken-url -->\n${DEAD}\n`;
  const subjects = async (args) =>
    (await report(args, project(text))).findings.map(({ rule, subject }) => `${rule} ${subject}`);
  expect(await subjects([])).toEqual(["unused-suppression dead-anchor"]);
  expect(await subjects(["instructions"])).toEqual(["unused-suppression dead-anchor"]);
  expect(await subjects(["--skip", "dead-anchor"])).toEqual([]);
  expect(await subjects(["--skip", "unused-suppression"])).toEqual([]);
});

test("a comment with no rule, or a misspelt one, hides nothing and says so", async () => {
  const { findings } = await report(
    [],
    project(`<!-- audit-disable -->\n<!-- audit-disable dead-ancor -->\n${DEAD}\n`),
  );
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining("docs/gone.md"),
    "This comment suppresses nothing: it names no rule",
    'This comment suppresses nothing: no rule has the id "dead-ancor". Did you mean "dead-anchor"?',
  ]);
});

test.each([
  [999, 0],
  [1000, 1],
])("after %i other comments, one more leaves %i findings", async (others, count) => {
  const text = `${"<!-- audit-enable -->\n\n".repeat(others)}<!-- audit-disable-next-line ${RULE} -->\n${DEAD}\n`;
  expect(await placesIn(text)).toHaveLength(count);
});
