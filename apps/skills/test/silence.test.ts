import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

async function rulesIn(path, parts, ...flags) {
  const folder = tempFolder({ "skills/sound/SKILL.md": skillText({ name: "sound" }), [path]: skillText(parts) });
  return (await report(["skills", ".", ...flags], folder)).findings.map(({ rule }) => rule);
}

const MANUAL = "disable-model-invocation: true";
const HINT = "argument-hint: [port] [ship]";
const AWK = "```sh\nawk '{print $1}' ships.txt\n```";
const COMMAND = ".claude/commands/moor.md";

test.each([
  ["a price in a skill that is another's page", "skills/sound/references/moor/SKILL.md", { body: "It costs $1.50." }],
  ["a price in a dated variant", "variants/v-20260416-1306/SKILL.md", { body: "It costs $1.50." }],
  ["an anchor that is yet to be chosen", SKILL, { body: "See [the berths](#TODO)." }],
  ["a project that is kept for study", "reference/rival/.claude/skills/moor/SKILL.md", { body: "It costs $1.50." }],
  ["a retired skill", "_legacy/moor/SKILL.md", { body: "It costs $1.50." }],
  ["a snippet among the commands", ".claude/commands/_part.md", { body: "For $ARGUMENTS, it costs $1.50." }],
  ["a position in a path", SKILL, { body: "From $0, open `logs/$1/MANIFEST.md`." }],
  ["a position after a placeholder", SKILL, { body: "From $0, call `/sail <port> $1`." }],
  ["a declared position after a word about money", SKILL, { front: HINT, body: "Read $0 and save it to $1." }],
  ["a declared position in Python", SKILL, { front: HINT, body: '```python\nsail("$0", "$1")\n```' }],
  ["a comment in inline shell", SKILL, { body: "```!\n# Lists ships; needs no grant\nls\n```" }],
  [
    "a script's parameter deep in a text",
    SKILL,
    { body: `${"Mind the tide.\n\n".repeat(300)}$1 is the script's port.` },
  ],
  ["a warning against a variable", SKILL, { body: "Never depend on `$CLAUDE_SKILL_DIR` in a shell." }],
  ["a variable that is only named", SKILL, { body: "Paths may start from `$CLAUDE_SKILL_DIR`." }],
  ["a tool listed for two hosts", SKILL, { front: "allowed-tools: Read Agent task" }],
  ["a loop's read", SKILL, { body: "!`ls | while read name; do echo $name; done`" }],
  ["another host's spelling of a tool", "skills/moor/SKILL.md", { front: "allowed-tools: Read web_fetch" }],
  ["another host's folder", ".opencode/skills/moor/SKILL.md", { front: "allowed-tools: read View", body: AWK }],
  ["a set for another host", "sets/gemini-cli-skills/skills/moor/SKILL.md", { body: "Moor at $1." }],
  ["an export for another host", "exports/openclaw/moor/SKILL.md", { body: AWK }],
  ["a build for another host", "dist/cursor/skills/moor/SKILL.md", { body: AWK }],
  ["a template's blanks", ".claude/commands/templates/blank.md", { description: "{{SUMMARY}}" }],
  ["a translation", "docs/pt-BR/skills/moor/SKILL.md", { body: "Leia [isto](references/cais.md)." }],
  ["an archived skill", "skills/archive/moor/SKILL.md", { front: "effort: huge" }],
  ["an evaluation's snapshot", "skills/moor-workspace/skill-snapshot/SKILL.md", { front: "effort: huge" }],
  ["tools that are described in words", SKILL, { front: "allowed-tools: shell, local file reads" }],
  ["a list of another host's tools", "skills/moor/SKILL.md", { front: "allowed-tools: read_file glob write_file" }],
  ["a context that is no fork", SKILL, { front: "context: session" }],
  ["a query's placeholders", SKILL, { body: "Use parameterized queries, with $1 and $2." }],
  ["a blank skill", "templates/skill/SKILL.md", { description: "{{SUMMARY}}" }],
  ["a price in a quotation that is wrapped", SKILL, { body: 'Fill it with data ("Invoice 7,\n$1.50, overdue").' }],
  ["another tool's `agent`", SKILL, { front: "agent: system\ntrust: low\nrisk: low\nquorum: 2\ntier: 1" }],
  ["a test's input", "tests/broken/moor/SKILL.md", { front: "effort: huge" }],
])("stays quiet on %s", async (_name, path, parts) => {
  expect(await rulesIn(path, parts)).toEqual([]);
});

test.each([
  ["argument-collision", COMMAND, { body: AWK }, "--verbose"],
  ["argument-collision", SKILL, { front: MANUAL, body: AWK }, "--verbose"],
  ["argument-collision", SKILL, { body: "```\nMooring  $4.50\n```" }, "--verbose"],
  ["argument-collision", SKILL, { body: 'Write fares as "$4.50".' }, "--verbose"],
  ["argument-collision", SKILL, { body: "A berth is $5/day." }, "--verbose"],
  ["argument-collision", SKILL, { body: "Give a fare, such as $2.50." }, "--verbose"],
  ["argument-collision", SKILL, { body: "```sql\nSELECT $1\n```" }, "--verbose"],
  ["argument-collision", SKILL, { front: "user-invocable: false", body: AWK }, "--verbose"],
  ["argument-collision", SKILL, { front: HINT, body: "```sh\n# or: awk '{print $1}'\nls\n```" }, "--verbose"],
  ["ineffective-field", SKILL, { front: "agent: harbour-master" }, "--verbose"],
  ["misspelt-key", SKILL, { front: "user_invocable: true" }, "--verbose"],
  ["accidental-inline-shell", SKILL, { body: "Prefer `save!` to `save`." }, "--verbose"],
  ["removed-tool", SKILL, { front: "allowed-tools: Edit MultiEdit" }, "--verbose"],
  ["ineffective-field", SKILL, { front: `${MANUAL}\nwhen_to_use: At high tide` }, "--verbose"],
  ["missing-description", SKILL, { front: MANUAL, description: "" }, "--verbose"],
  ["blanket-grant", SKILL, { front: "allowed-tools: Bash(*)" }, "--profile=strict"],
  ["long-manual-description", SKILL, { front: MANUAL, description: "Moors a ship. ".repeat(80) }, "--profile=strict"],
])("a harmless %s is shown only when asked for (%#)", async (rule, path, parts, flag) => {
  expect(await rulesIn(path, parts)).toEqual([]);
  expect(await rulesIn(path, parts, flag)).toContain(rule);
});

test.each([
  ["argument-collision", COMMAND, { front: HINT, body: AWK }],
  ["argument-collision", SKILL, { front: HINT, body: "```sh\nfind . -exec sh -c 'wc \"$1\"' _ {} +\n```" }],
  ["argument-collision", SKILL, { body: "A berth is $3/day." }],
  ["argument-collision", SKILL, { body: "The examples are free. A berth is $3/day." }],
  ["argument-collision", SKILL, { front: HINT, body: "A berth is $5/day." }],
  ["ineffective-field", SKILL, { front: "agent: Explore" }],
  ["argument-collision", SKILL, { body: "A yacht is $1–3M." }],
  ["removed-tool", SKILL, { front: "allowed-tools: Read MultiEdit" }],
  ["misspelt-tool", SKILL, { front: "allowed-tools: Read web_fetch" }],
  ["invalid-value", "skills/tests/moor/SKILL.md", { front: "effort: huge" }],
])("still reports %s (%#)", async (rule, path, parts) => {
  expect(await rulesIn(path, parts)).toEqual([rule]);
});

test("a dead symlink counts in a host's folder, but not in what another tool's run left behind", async () => {
  const dead = { link: "gone" };
  const folder = tempFolder({ [SKILL]: skillText(), ".codex/skills/a": dead, ".runs/7/.codex/skills/b": dead });
  expect((await report(["skills", "."], folder)).findings).toMatchObject([{ file: ".codex/skills/a" }]);
});

test("a dollar deep in a text about money is no argument", async () => {
  const body = `A berth is $1,500 a year.\n\n${"Mind the tide.\n\n".repeat(300)}Each $1 comes back twice.`;
  expect(await rulesIn(SKILL, { front: HINT, body })).toEqual(["argument-collision"]);
});

test("a bare guide outside a plugin's skills needs no description", async () => {
  const rulesWith = async (files) =>
    (await report(["skills", "."], tempFolder({ "dock/SKILL.md": "# Setting up\n", ...files }))).findings;
  expect(await rulesWith({ ".claude-plugin/plugin.json": '{ "name": "kit" }' })).toEqual([]);
  expect(await rulesWith({})).toMatchObject([{ rule: "missing-description" }]);
});

test("a site's pages about commands are not commands", async () => {
  const page = "---\nallowed-tools: Glob(*.md)\n---\n\nMoors.\n";
  const marketplace = { ".claude-plugin/marketplace.json": "{}", [SKILL]: skillText() };
  const folder = tempFolder({ ...marketplace, "docs/commands/moor.md": page, "kit/commands/moor.md": page });
  expect((await report(["skills", "."], folder)).findings).toMatchObject([{ file: "kit/commands/moor.md" }]);
});

test("a skill that is linked in from outside is left out without an alarm", async () => {
  const text = "---\nname: tides\ndescription: Reads the tide tables.\n---\n\nRead them.\n";
  const folder = tempFolder({ "skills/tides/SKILL.md": text });
  symlinkSync(tempFolder({ "SKILL.md": text }), `${folder}/skills/charts`);
  const { findings, audits } = await report([], folder);
  expect(findings).toEqual([]);
  expect(audits[0].checks.at(-1)).toMatchObject({ summary: "1 file left out" });
  expect((await report(["--verbose"], folder)).findings).toMatchObject([
    { rule: "unreadable-file", file: "skills/charts", confidence: "speculative" },
  ]);
});

test.each([
  ["docs/plans/2026-07-08-tides.md", 0],
  ["docs/tides.md", 1],
])("a dead link in a skill's %s gives %i findings", async (page, count) => {
  const folder = tempFolder({
    "skills/tides/SKILL.md": "---\ndescription: Reads the tide tables.\n---\n\nRead 2026-07-08-tides.md.\n",
    [`skills/tides/${page}`]: "Follow [the chart](chart.md).\n",
  });
  expect((await report([], folder)).findings).toHaveLength(count);
});

test.each(["skills/archive/SKILL.md", "skills/sea-workspace/moor/SKILL.md", ".claude/commands/archive/moor.md"])(
  "%s is in use, whatever its folder is called",
  async (path) => {
    expect(await rulesIn(path, { front: "effort: huge" })).toEqual(["invalid-value"]);
  },
);

test.each([
  ["dist/codex/skills/sound/SKILL.md", []],
  ["skills-i18n/es/moor/SKILL.md", []],
  ["external/sea/moor/SKILL.md", []],
  [".skills/archived-skills/moor/SKILL.md", []],
  ["skills/external/moor/SKILL.md", ["missing-link-target"]],
  [".evals/sound-workspace/old-snapshot/SKILL.md", []],
  ["dist/claude/skills/moor/SKILL.md", ["missing-link-target"]],
  ["skills/build/ships/sound/SKILL.md", ["missing-link-target"]],
])("a dead link in %s, beside skills/sound", async (path, rules) => {
  const parts = { name: path.split("/").at(-2), body: "Follow [the chart](chart.md)." };
  expect(await rulesIn(path, parts, "--only", "missing-link-target")).toEqual(rules);
});

test.each([
  ["-n 1 grep -h ship", []],
  ["rm", ["ungranted-inline-shell"]],
])("inline shell that pipes into xargs %s", async (command, rules) => {
  expect(await rulesIn(SKILL, { body: `!\`ls | xargs ${command}\`` })).toEqual(rules);
});

test.each([
  ["knowledge/agents/pilot/SKILL.md", []],
  ["knowledge/pilot/SKILL.md", ["missing-description"]],
])("bare text in %s", async (path, rules) => {
  const { findings } = await report(["skills", "."], tempFolder({ [path]: "# Pilot\n" }));
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test("the advice never grants a whole interpreter", async () => {
  const folder = tempFolder({ [SKILL]: skillText({ body: "State: !`bash state.sh`" }) });
  expect((await report(["skills", "."], folder)).findings).toMatchObject([
    { help: "Add `Bash(bash state.sh)` to `allowed-tools`." },
  ]);
});

test.each([
  ["# Moor\n\n## Arguments\n\nThe port.\n", []],
  ["# Moor\n\nTie up.\n", ["missing-description"]],
])("a skill that is only the text %j", async (text, rules) => {
  const { findings } = await report(["skills", "."], tempFolder({ [SKILL]: text }));
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test("bare text too deep for a host to load needs no description", async () => {
  const folder = tempFolder({ "skills/custom/moor/SKILL.md": "# Moor\n\nTie up.\n" });
  expect((await report(["skills", "."], folder)).findings).toEqual([]);
});

test("a skill that is linked into a plugin keeps the links of its real place", async () => {
  const body = "See [the setup](../../README.md#setup).";
  const files = { "README.md": "# Setup\n", "kit/README.md": "# Kit\n", "kit/skills/.gitkeep": "" };
  const root = tempRepository([{ ...files, "skills/notes/SKILL.md": skillText({ body }) }]);
  symlinkSync("../../skills/notes", `${root}/kit/skills/notes`);
  expect((await report(["skills", "kit"], root)).findings).toEqual([]);
});

test.each([
  ["in a query", "Sample: find('SELECT * FROM ports WHERE id = $1')"],
  ["beside a database's name", "| PostgreSQL | `$1, $2` |"],
])("a position %s is not miscounted", async (_, body) => {
  expect(await rulesIn(SKILL, { front: "argument-hint: [port]", body })).not.toContain("argument-off-by-one");
  expect(await rulesIn(SKILL, { front: "argument-hint: [port]", body: "Sail to $1." })).toEqual([
    "argument-off-by-one",
  ]);
});

test.each([
  [".agents/\n", []],
  ["", ["unreadable-file"]],
])("a link to a skill that is not installed, where git ignores %j", async (ignored, rules) => {
  const root = tempRepository([{ [SKILL]: skillText(), ".gitignore": ignored }]);
  symlinkSync("../../.agents/skills/knots", `${root}/.claude/skills/knots`);
  expect((await report(["skills", "."], root)).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("a link that climbs to a folder which was never there is left alone", async () => {
  const parts = { body: "Then see [knots](../knots/SKILL.md)." };
  expect(await rulesIn(SKILL, parts)).toEqual([]);
});

test.each([
  ["_part.md", []],
  ["part.md", ["dead-anchor"]],
])("a dead anchor in %s", async (name, rules) => {
  const root = tempFolder({
    "skills/sail/SKILL.md": skillText(),
    [`skills/sail/references/${name}`]: "See [knots](#knots).\n",
  });
  expect((await report(["skills", "."], root)).findings.map(({ rule }) => rule)).toEqual(rules);
});

test.each([
  ["OLD-PLAN.md", "Sail.", [], []],
  ["OLD-PLAN.md", "Follow OLD-PLAN.md.", [], ["dead-anchor"]],
  ["references/ports.md", "Sail.", [], ["dead-anchor"]],
])("a dead anchor in %s, where the skill says %j, under %j", async (page, body, flags, rules) => {
  const files = { "skills/sail/SKILL.md": skillText({ body }), [`skills/sail/${page}`]: "See [knots](#knots).\n" };
  const root = tempFolder({ ...files, ".claude-plugin/plugin.json": '{ "name": "kit" }' });
  const { findings } = await report(["--only", "dead-anchor", ...flags], root);
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test("a loop over a script's options miscounts no argument", async () => {
  const body = '```sh\nwhile [ $# -gt 0 ]; do\n  case "$1" in --all) shift;; esac\ndone\n```';
  expect(await rulesIn(SKILL, { front: "argument-hint: [--all]", body })).not.toContain("argument-off-by-one");
});

test("a list of tools in lower case is one mistake", async () => {
  expect(await rulesIn(SKILL, { front: "allowed-tools: read, grep, glob" })).toEqual(["misspelt-tool"]);
});

test("a script whose interpreter is on the line above needs no execute bit", async () => {
  const body = "Run `sh\n./scripts/tie.sh --all`.";
  const root = tempFolder({ "skills/moor/SKILL.md": skillText({ body }), "skills/moor/scripts/tie.sh": "#!/bin/sh\n" });
  expect((await report([], root)).findings).toEqual([]);
});
