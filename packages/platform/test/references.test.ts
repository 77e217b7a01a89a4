import { describe, expect, test } from "vitest";
import { tempFolder, tempRepository } from "../../../test/support/files.ts";
import { applyReplacements } from "../../core/src/index.ts";
import { prove, staleFacts } from "../../evidence/src/index.ts";
import { MarkdownDocument } from "../../markdown/src/index.ts";
import { Workspace } from "../../repo/src/index.ts";
import { componentName, referenceRules } from "../src/index.ts";

const PROMPT = "Read each note.\nCompare it with the commit.\nReport every mistake with its line.\nChange nothing.\n";
const agent = (name, front = "") => `---\nname: ${name}\ndescription: Reviews notes.\n${front}---\n\n${PROMPT}`;
const skill = (body, front = "") => `---\ndescription: Formats notes.\n${front}---\n\n${body}\n`;
const KIT = { ".claude-plugin/plugin.json": '{ "name": "kit" }', "agents/checker.md": agent("checker") };
const SKILL = "skills/notes/SKILL.md";
const FORK = "context: fork\nagent: checker\n";

async function observe(root, file, { isPlugin = true, workspace = new Workspace(), configDir = undefined } = {}) {
  const document = new MarkdownDocument(`${root}/${file}`, workspace.readText(`${root}/${file}`));
  const source = { document, pluginRoot: isPlugin ? root : undefined };
  const { claims } = await prove([source], [componentName({ workspace, configDir })], { workspace });
  return staleFacts(claims).flatMap((fact) => referenceRules.flatMap((rule) => [...rule.check(fact)]));
}
const messages = async (...args) => (await observe(...args)).map(({ message }) => message);

describe("inside the plugin's own namespace", () => {
  test.each([
    ["Run /kit:publish next.", "The skill or command `kit:publish` is not in this plugin"],
    ["If the build breaks, read `/kit:publish`.", "The skill or command `kit:publish` is not in this plugin"],
    ['Skill("kit:publish")', "The skill or command `kit:publish` is not in this plugin"],
    ['Agent({ subagent_type: "kit:review:scout" })', "The agent `kit:review:scout` is not in this plugin"],
    ["Use the skill `kit:publish`.", "The skill or command `kit:publish` is not in this plugin"],
  ])("absence is proof: %s", async (body, message) => {
    expect(await messages(tempFolder({ ...KIT, [SKILL]: skill(body) }), SKILL)).toEqual([message]);
  });

  test.each([
    'Run /kit:notes, then Agent({ subagent_type: "kit:checker" }).',
    "Run /other:publish.",
    "Run `/kit:<name>`, /kit:{command} or /kit:cancel-*.",
    "`/kit:publish` was removed in 2.0.",
    "## Roadmap\n\nRun /kit:publish.",
    "The build runs `kit:build` from package.json.",
    'Agent({ subagent_type: "scout" }) and Skill("publish")',
    "See https://example.com/kit:publish.",
    "<!-- These were removed:\n  /kit:publish -->",
  ])("quiet on %s", async (body) => {
    expect(await messages(tempFolder({ ...KIT, [SKILL]: skill(body) }), SKILL)).toEqual([]);
  });

  test("a name from frontmatter, or from a path in the manifest, counts", async () => {
    const root = tempFolder({
      ".claude-plugin/plugin.json": '{ "name": "kit", "commands": ["./extra/ship.md"] }',
      "extra/ship.md": "Ship it.\n",
      "agents/a.md": agent("scout"),
      [SKILL]: skill('/kit:ship and subagent_type: "kit:scout"'),
    });
    expect(await messages(root, SKILL)).toEqual([]);
  });

  test("a workflow script answers to its name", async () => {
    const root = tempFolder({ ...KIT, "workflows/scan.js": "", [SKILL]: skill("Run /kit:scan.") });
    expect(await messages(root, SKILL)).toEqual([]);
  });

  test("a preloaded skill must be shipped, unless the plugin depends on another", async () => {
    const files = { ...KIT, "agents/checker.md": agent("checker", "skills:\n  - nodes\n"), [SKILL]: skill("") };
    const [found] = await observe(tempFolder(files), "agents/checker.md");
    expect([found.subject, found.help, found.fix]).toEqual(["nodes", "Check whether `notes` is meant.", undefined]);
    const dependent = { ...files, ".claude-plugin/plugin.json": '{ "name": "kit", "dependencies": ["base"] }' };
    expect(await observe(tempFolder(dependent), "agents/checker.md")).toEqual([]);
  });

  test("a table's row is stale once its agent is gone, and a changelog's is not", async () => {
    const table = "| Agent | Job |\n|-|-|\n| checker | a |\n| writer | b |\n| scout | c |\n";
    const files = { ...KIT, "agents/scout.md": agent("scout"), "README.md": table, "CHANGELOG.md": `${table}/kit:x1` };
    const root = tempRepository([files, { "agents/scout.md": null }]);
    expect(await messages(root, "README.md")).toEqual(["The agent `scout` was removed"]);
    expect(await messages(root, "CHANGELOG.md")).toEqual([]);
  });
});

describe("outside it", () => {
  const file = `.claude/${SKILL}`;
  const before = { [file]: skill("", FORK), ".claude/agents/checker.md": agent("checker") };
  const deleted = { ".claude/agents/checker.md": null };

  test("a deletion is proof, and absence is not", async () => {
    const [found] = await observe(tempRepository([before, deleted]), file, { isPlugin: false });
    expect(found).toMatchObject({ message: "The agent `checker` was removed", severity: "high" });
    expect(found.evidence[0].note).toBe('removed it (2026-02-10, "step 2")');
    expect(await observe(tempRepository([{ [file]: before[file] }]), file, { isPlugin: false })).toEqual([]);
  });

  test("the user's own agent of that name is enough", async () => {
    const configDir = tempFolder({ "agents/checker.md": agent("checker") });
    expect(await observe(tempRepository([before, deleted]), file, { isPlugin: false, configDir })).toEqual([]);
  });

  test("a rename is fixed at every place", async () => {
    const text = skill('subagent_type: "checker"', FORK);
    const renamed = { ...deleted, ".claude/agents/proofreader.md": agent("proofreader") };
    const [{ fix }] = await observe(tempRepository([{ ...before, [file]: text }, renamed]), file, { isPlugin: false });
    // In frontmatter, the new name makes another file load.
    expect(fix.safety).toBe("unsafe");
    expect(applyReplacements(text, fix.edits)).toBe(text.replaceAll("checker", "proofreader"));
  });

  test("a slash after a code span starts no command, so a rename does not touch it", async () => {
    const history = (body) => [
      { ...KIT, [SKILL]: skill(body), "commands/cleanup.md": PROMPT },
      { "commands/cleanup.md": null, "commands/tidy.md": PROMPT },
    ];
    expect(
      await observe(tempRepository(history("Each socket needs `disconnect()`/cleanup in `stop()`.")), SKILL),
    ).toEqual([]);
    expect(await messages(tempRepository(history("Then run `/cleanup`.")), SKILL)).toEqual([
      "The skill or command `cleanup` was renamed to `tidy`",
    ]);
  });

  test("a list of skills to load names one that was deleted", async () => {
    const list = skill("**Load skills**: `style` (see `notes`), `theirs`");
    const root = tempRepository([
      { ...KIT, [SKILL]: list, "skills/style/SKILL.md": skill("Be brief.") },
      { "skills/style": null },
    ]);
    expect(await messages(root, SKILL)).toEqual(["The skill or command `style` was removed"]);
  });

  test("git is not asked when every name is found", async () => {
    const asked = [];
    const workspace = new Workspace({ git: (root) => asked.push(root) });
    const root = tempRepository([{ ...KIT, [SKILL]: skill('subagent_type: "Explore"', FORK) }]);
    expect([await observe(root, SKILL, { workspace }), asked]).toEqual([[], []]);
  });
});

describe("a bare name that history has lost", () => {
  const RUN = "Then run `/cleanup`.";
  const REMOVED = ["The skill or command `cleanup` was removed"];
  const CLEANUP = "skills/cleanup/SKILL.md";
  const before = { ...KIT, [SKILL]: skill(RUN), [CLEANUP]: skill(PROMPT) };

  test("lives on as a plain page in its folder", async () => {
    const root = tempRepository([before, { [CLEANUP]: null, "skills/cleanup/cleanup.md": skill(PROMPT) }]);
    expect(await messages(root, SKILL)).toEqual([]);
  });

  test("is not meant by a page that came later", async () => {
    const root = tempRepository([before, { "skills/cleanup": null }, { "commands/ship.md": RUN }]);
    expect(await messages(root, "commands/ship.md")).toEqual([]);
  });

  test.each([
    ["README.md", RUN, REMOVED],
    ["docs/guide.md", RUN, REMOVED],
    ["skills/notes/references/steps.md", RUN, REMOVED],
    ["skills/notes/references/steps.md", 'Skill("cleanup")', REMOVED],
    ["README.md", "| Date | Work |\n|-|-|\n| 2026-01-05 | Mended `/cleanup` |\n", []],
  ])("in %s, which says %j", async (page, text, expected) => {
    const root = tempRepository([{ ...before, [page]: text }, { "skills/cleanup": null }]);
    const shown = await observe(root, page);
    expect(shown.map(({ message }) => message)).toEqual(expected);
  });

  test("is not the project's own command, in a plugin's prose", async () => {
    const files = { ...KIT, [SKILL]: skill(RUN), ".claude/commands/cleanup.md": PROMPT };
    expect(await messages(tempRepository([files, { ".claude": null }]), SKILL)).toEqual([]);
  });
});
