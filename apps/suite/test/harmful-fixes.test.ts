import { expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { readText, tempFolder, tempRepository } from "../../../test/support/files.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

const AGENT = ".claude/agents/checker.md";
const agent = (front, description = "Checks orders.") =>
  `---\nname: checker\ndescription: ${description}\n${front}\n---\n\nCheck each order.\n`;
const outcomesOf = ({ fixes }) => fixes.map(({ rule, status }) => `${rule} ${status}`).sort();

test("a safe fix that causes a finding is rolled back, and its neighbours in the file stand", async () => {
  const skill = (hint, description) =>
    `---\nname: notes\nUser_Invocable: perhaps\n${hint}: a tag\ndescription: ${description}\n---\n\nList each merge.\n`;
  const root = tempFolder({ [SKILL]: skill("argument_hint", "Posts to #ops") });
  const result = await report(["--fix", "--yes"], root);
  expect(outcomesOf(result)).toEqual(["misspelt-key applied", "misspelt-key rolled-back", "truncated-value applied"]);
  expect(result.fixes.find(({ reason }) => reason).reason).toContain(`it caused invalid-value in ${SKILL}`);
  expect(readText(root, SKILL)).toBe(skill("argument-hint", '"Posts to #ops"'));
});

test("the new finding may be in another file, and come from another audit", async () => {
  const files = {
    ".claude-plugin/plugin.json": '{ "name": "kit" }\n',
    "skills/notes/SKILL.md": skillText({ front: "disable_model_invocation: true" }),
    "agents/checker.md": agent("skills:\n  - notes", "Checks the #orders room"),
  };
  const root = tempFolder(files);
  const result = await report(["--fix", "--yes"], root);
  expect(outcomesOf(result)).toEqual(["misspelt-key rolled-back", "truncated-value applied"]);
  expect(result.fixes.find(({ reason }) => reason).reason).toContain("unloadable-preload in agents/checker.md");
  expect(readText(root, "skills/notes/SKILL.md")).toBe(files["skills/notes/SKILL.md"]);
});

test("an unsafe fix is rolled back when it leaves its file no better", async () => {
  const text = agent("allowedTools:\n  - find_orders\n  - list_carts");
  const root = tempFolder({ [AGENT]: text });
  const { fixes } = await report(["--fix", "--yes", "--unsafe"], root);
  expect(fixes).toMatchObject([{ status: "rolled-back", reason: expect.stringContaining("cannot launch") }]);
  expect(readText(root, AGENT)).toBe(text);
});

test("an unsafe fix stands when it only brings another file's defect to light", async () => {
  const root = tempRepository([{ "CLAUDE.md": "Read @steps.md, then build.\n", "steps.md": "@gone.md\n" }]);
  const result = await report(["--fix", "--yes", "--unsafe"], root);
  expect(outcomesOf(result)).toEqual(["disabled-import applied"]);
  expect(result.findings).toMatchObject([{ rule: "missing-import", file: "steps.md" }]);
});

test("an old finding is not held against a fix that changes its subject", async () => {
  const body = "Show $ARGUMENTS: !`awk '{print $2}' list.txt`";
  const root = tempFolder({ [SKILL]: skillText({ body }) });
  const result = await report(["--fix", "--yes"], root);
  expect(outcomesOf(result)).toEqual(["argument-collision applied"]);
  expect(result.findings).toMatchObject([{ rule: "ungranted-inline-shell", subject: "awk '{print $(2)}' list.txt" }]);
});

test("nor against one that moves it to another line", async () => {
  const root = tempFolder({ [SKILL]: `\n\n${skillText({ body: "State: !`make status`" })}` });
  const result = await report(["--fix", "--yes"], root);
  expect(outcomesOf(result)).toEqual(["misplaced-frontmatter applied"]);
  expect(result.findings).toMatchObject([{ rule: "ungranted-inline-shell" }]);
});
