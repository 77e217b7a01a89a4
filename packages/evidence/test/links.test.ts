import { parseMarkdown } from "@audit/markdown";
import { memoryWorkspace } from "@audit/repo";
import { expect, test } from "vitest";
import { damageRules, gatherLinks, linkRules } from "../src/index.ts";

const NOTES = "skills/notes";
const BUNDLE = {
  [`${NOTES}/references/format.md`]: "# Format\n\n## 1. Fields & values\n",
  [`${NOTES}/scripts/run.sh`]: "#!/bin/sh\n",
  ".gitignore": "dist\n",
};

async function observe(text, ...history) {
  const commits = [{ ...BUNDLE, [`${NOTES}/SKILL.md`]: text, ...history[0] }, ...history.slice(1)].map((files) => ({
    files,
    date: new Date(0),
  }));
  const document = parseMarkdown(text, `/shop/${NOTES}/SKILL.md`);
  const facts = await gatherLinks(
    [{ document, bundle: `/shop/${NOTES}` }],
    memoryWorkspace({ root: "/shop", commits }),
  );
  return [
    ...linkRules.flatMap((rule) => facts.flatMap((fact) => [...rule.check(fact)])),
    ...damageRules.flatMap((rule) => [...rule.check(document)]),
  ];
}

test.each([
  ["See [it](plan.md).", "Linked file `plan.md` does not exist"],
  ["See [it][p].\n\n[p]: <my plan/a.md>", "Linked file `my plan/a.md` does not exist"],
  ["See [it]({baseDir}/references/plan.md).", "Linked file `references/plan.md` does not exist"],
  [
    "See [it](References/Format.md).",
    "Linked file `References/Format.md` is spelled `references/format.md`, which matters on Linux and on GitHub",
  ],
  ["See [it](mdc:docs/plan.md), not [this](mdc:.gitignore).", "Linked file `docs/plan.md` does not exist"],
  ["Open `resources/plan.md`.", "Bundled file `resources/plan.md` does not exist"],
  ["See references/plan.md for more.", "Bundled file `references/plan.md` does not exist"],
  ['```sh\npython "${CLAUDE_SKILL_DIR}/make.py"\n```', "Bundled file `make.py` does not exist"],
  ["Run `sh scripts/check.sh`.", "Bundled file `scripts/check.sh` does not exist"],
  ["See [it](references/format.md#install).", "`format.md` has no heading for `#install`"],
  ["```sh\n./scripts/run.sh\n```", "`./scripts/run.sh` is run directly, but is not executable"],
])("finds %j", async (text, message) => {
  expect((await observe(text)).map((observation) => observation.message)).toEqual([message]);
});

test.each([
  ["URLs and routes", "[a](https://e.example/a.md) [b](/docs/b.md) [c](mailto:a@e.example) [d](guide) [e](page.html)"],
  ["placeholders", "[a]({url}) [b](path/to/b.md) `references/<topic>.md` `references/*.md` `scripts/step_{n}.sh`"],
  ["code", "Write `[a](a.md)`.\n\n````md\n```\n[b](b.md) `references/c.md`\n```\n````\n\n<!-- [d](d.md) -->"],
  ["build output", "[API](dist/api.md)"],
  ["a path outside the repository", "[a](../../../elsewhere/a.md)"],
  [
    "other spellings of a real file",
    "[a](./references/format.md?plain=1#1-fields-values) [b](references\\format.md) [c](.gitignore) [d](references/)",
  ],
  ["outputs", "Save it as `references/notes.md`. Later, read `references/notes.md`."],
  ["examples", "Keep details apart, e.g. `references/finance.md`."],
  ["an optional file", "Read `references/local.md` if it exists."],
  ["the user's project", "Run `tools/build.sh`, and edit `templates/base.html`."],
  ["a script that is only spoken of", "The list is filtered by `scripts/run.sh --new` later."],
  ["a file of a skill that is not here", "See `publish`'s\n`references/steps.md`."],
  ["a longer name that exists", "See `scripts/run.sh`, or `sh scripts/run.sh --all`."],
  ["another skill's file", "The `deploy` skill has the steps.\nOpen `references/steps.md` there."],
  [
    "a guide to writing skills",
    "# How to write a skill\n\nA SKILL.md is short. Each SKILL.md may link [forms](FORMS.md). From SKILL.md, see `references/api.md`.",
  ],
  ["a form to fill in", `${"- Name: [What it is called]\n".repeat(5)}\n[Parts](./parts-1.md)`],
  ["a closing fence forgotten at the very end", "```sh\nmake\n"],
  ["a flag emoji", "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}"],
])("stays quiet on %s", async (_name, text) => {
  expect(await observe(text, { "skills/deploy/references/steps.md": "" })).toEqual([]);
});

test("a move that git proves is a safe fix for every mention; a similar name is only a hint", async () => {
  const text = "[a](plan.md#top) and [b](./plan.md)";
  const [moved] = await observe(
    text,
    { [`${NOTES}/plan.md`]: "# Plan\n\nShip on Friday.\n" },
    { [`${NOTES}/plan.md`]: null, [`${NOTES}/references/my plan.md`]: "# Plan\n\nShip on Friday.\n" },
  );
  expect(moved).toMatchObject({
    evidence: [{ kind: "commit" }],
    fix: {
      safety: "safe",
      edits: [{ text: "references/my%20plan.md", end: 11 }, { text: "./references/my%20plan.md" }],
    },
  });
  const [hinted] = await observe("[a](format.md)");
  expect([hinted.help, hinted.fix]).toEqual(["Check whether `references/format.md` is meant.", undefined]);
});

test("a renumbered table of contents is one low finding", async () => {
  expect(await observe("[a](#setup) [b](#use)\n\n# 1. Setup\n\n# 2. Use\n")).toMatchObject([
    { severity: "low", related: [{}] },
  ]);
});

test("outside a skill, {baseDir} proves nothing", async () => {
  const document = parseMarkdown("Read `{baseDir}/references/format.md`.", "/shop/agents/a.md");
  const facts = await gatherLinks(
    [{ document, pluginRoot: "/shop" }],
    memoryWorkspace({ root: "/shop", files: BUNDLE }),
  );
  expect(facts).toEqual([]);
});
