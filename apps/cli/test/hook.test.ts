import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository, treeOf } from "../../../test/support/files.ts";
import { editEvent } from "../../../test/support/installed.ts";
import { AGENT, agent, HOOKS, hooks, kit, MANIFEST } from "../../../test/support/plugin-kit.ts";
import { DRAFT, project } from "../../../test/support/research.ts";
import { SKILL, skillText } from "../../../test/support/skills.ts";

const SILENCE = { exit: 0, stdout: "", stderr: "" };
const DEAD_LINK = "Read [the guide](references/gone.md).\n";

const hook = (input, cwd = tempFolder(), options = {}) =>
  cli(["hook"], cwd, { stdin: Readable.from([input]), ...options });

async function contextAfter(folder, file, options = {}) {
  const { exit, stdout, stderr } = await hook(editEvent(folder, file), undefined, options);
  expect({ exit, stderr }).toEqual({ exit: 0, stderr: "" });
  const { hookSpecificOutput, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({});
  expect(hookSpecificOutput.hookEventName).toBe("PostToolUse");
  return hookSpecificOutput.additionalContext;
}

test.each([
  ["CLAUDE.md", { "CLAUDE.md": "Read @docs/gone.md first.\n" }],
  [".cursor/rules/api.mdc", { ".cursor/rules/api.mdc": DEAD_LINK }],
  [SKILL, { [SKILL]: skillText({ body: DEAD_LINK }) }],
  [
    "tools/notes/more.md",
    { "tools/notes/SKILL.md": skillText({ body: "See [more](more.md)." }), "tools/notes/more.md": DEAD_LINK },
  ],
  [AGENT, kit({ [AGENT]: agent("allowed-tools: Read\n") })],
  [HOOKS, kit({ [HOOKS]: hooks({ event: "PreToolUsed" }) })],
  [MANIFEST, kit({ [MANIFEST]: "{" })],
  [".claude/settings.json", { ".claude/settings.json": hooks({ event: "PreToolUsed", command: "true" }) }],
  [DRAFT, project("The line operates 41 ferries. [Source: ferry-study.md]")],
])("tells Claude of a defect in %s, and writes nothing", async (file, files) => {
  const folder = tempRepository([files]);
  const before = treeOf(folder);
  expect(await contextAfter(folder, file)).toContain(`\n- ${file}:`);
  expect(treeOf(folder)).toEqual(before);
});

test("says what it could not check in the file, and nothing of other files", async () => {
  const folder = tempFolder({
    "CLAUDE.md": "Heights come from `src/tides.ts`.\n",
    "AGENTS.md": "Be brief.\n",
    "src/sea.ts": "",
  });
  expect(await contextAfter(folder, "CLAUDE.md")).toMatch(
    /could not check all of it.*\n- Not checked: .* At CLAUDE\.md:1 `src\/tides\.ts`\.$/,
  );
  expect(await hook(editEvent(folder, "AGENTS.md"))).toEqual(SILENCE);
});

test("checks a saved memory against its project", async () => {
  const repo = tempRepository([
    { "src/cart.ts": "export const cartTotal = (prices) => prices.reduce((sum, price) => sum + price, 0);\n" },
    {
      "src/cart.ts": null,
      "src/basket.ts": "export const cartTotal = (prices) => prices.reduce((sum, price) => sum + price, 0);\n",
    },
  ]);
  const file = ".claude/projects/shop/memory/cart.md";
  const home = tempFolder({
    ".claude/projects/shop/session.jsonl": `${JSON.stringify({ cwd: repo })}\n`,
    [file]: "---\nname: cart\ndescription: The cart\ntype: project\n---\n\nThe cart is in `src/cart.ts`.\n",
  });
  expect(await contextAfter(home, file, { home })).toContain("src/basket.ts");
});

test.each([
  ["a sound agent file beside a broken one", "AGENTS.md"],
  ["a README", "README.md"],
  ["source code", "src/cart.ts"],
  ["a dependency's file", "node_modules/dep/CLAUDE.md"],
  ["a file that is gone", "docs/CLAUDE.md"],
  ["an ignored file", "old/CLAUDE.md"],
  ["a sound part of a broken plugin", AGENT],
])("is silent on %s", async (_name, file) => {
  const broken = ["CLAUDE.md", "README.md", "src/cart.ts", "node_modules/dep/CLAUDE.md", "old/CLAUDE.md"];
  const folder = tempRepository([
    {
      ...kit({ [HOOKS]: "{" }),
      ...Object.fromEntries(broken.map((name) => [name, DEAD_LINK])),
      "AGENTS.md": "Be brief.\n",
      "audit.config.json": '{ "schemaVersion": 1, "ignore": ["old/CLAUDE.md"] }',
    },
  ]);
  expect(await hook(editEvent(folder, file))).toEqual(SILENCE);
});

test.each(['{"tool_input":{"command":"ls"}}', '{"tool_input":null}', '{"hook_event_name":"Stop"}'])(
  "is silent on the event %s",
  async (event) => expect(await hook(event)).toEqual(SILENCE),
);

test("caps what it says, and gives the full count", async () => {
  const links = Array.from({ length: 40 }, (_, index) => `See [it](${"long-".repeat(40)}${index}.md).\n`);
  const context = await contextAfter(tempRepository([{ "CLAUDE.md": links.join("\n") }]), "CLAUDE.md");
  expect(context).toMatch(/^audit has 40 findings.*\n28 more are not shown\.$/s);
  expect(context.length).toBeLessThan(10_000);
});

test("names its own failure, with an exit code that does not block", async () => {
  const folder = tempRepository([{ "CLAUDE.md": DEAD_LINK, "audit.config.json": "{" }]);
  const failure = (cause) => ({ exit: 1, stdout: "", stderr: expect.stringMatching(cause) });
  expect(await hook("{")).toEqual(failure(/the hook's input: not valid JSON/));
  expect(await hook("[]")).toEqual(failure(/the hook's input: expected a JSON object/));
  expect(await hook(editEvent(folder, "CLAUDE.md"))).toEqual(failure(/audit\.config\.json:1: not valid JSON/));
  expect(await cli(["hook", "--nonsense"], folder)).toEqual(failure(/unknown option/));
});
