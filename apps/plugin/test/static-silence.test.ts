import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { report } from "../../../test/support/cli.ts";
import { tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import {
  AGENT,
  agent,
  auditFiles,
  GUARD,
  HOOKS,
  hooks,
  json,
  kit,
  MARKETPLACE,
  manifest,
  marketplace,
  skill,
} from "../../../test/support/plugin-kit.ts";

const GONE = "Run /kit:moor.\n";
const readme = (text) => ({ "README.md": `# Kit\n\n${text}\n` });

test.each([
  ["a Copilot agent's tools", { "agents/pilot.agent.md": agent("tools: [read, search]\n", "Sail.", "pilot") }],
  ["PowerShell the language", { [AGENT]: agent("tools: Read\n", "Explain each step using PowerShell.") }],
  ["another agent's step", { [AGENT]: agent("tools: Read\n", "The chart-maker goes on with `Write`.") }],
  ["a link out of the plugin", { [AGENT]: agent("", "Follow [the style](../../style.md).") }],
  ["data below the agents", { "agents/eval/ports/oslo.md": "---\nstatus: open\n---\n\n# Oslo\n" }],
  ["a role below a project's agents", { ".claude/agents/roles/mate.md": "# Mate\n" }],
  ["the page of a release", { "docs/release-v1.0.0.md": GONE }],
  ["a command that is yet to come", readme("Run /kit:moor when available.")],
  ["a file that is named with its prefix", { ...readme(GONE), "commands/kit:moor.md": "Tie up.\n" }],
  ["a prompt below an agent's own folder", { ".claude/agents/pilot/subagents/lookout.md": "# Lookout\n" }],
  ["Copilot's hooks", { [HOOKS]: json({ version: 1, hooks: { postToolUse: [{ type: "command", bash: "date" }] } }) }],
  [
    "a server that is switched off",
    { ".mcp.json": json({ notes: { disabled: true, command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/gone.js"] } }) },
  ],
  [
    "a key that the README says is ignored",
    { ...readme("Plugins ignore `permissionMode`, so copy the agent."), [AGENT]: agent("permissionMode: plan\n") },
  ],
  [
    "a table's hook that the project registers",
    {
      ...readme("| Event | Script |\n|-|-|\n| Stop | `log.sh` |\n| PreToolUse | `guard.sh` |"),
      [HOOKS]: hooks({}),
      "hooks/log.sh": "exit 0\n",
      ".claude/settings.json": json({
        hooks: { Stop: [{ hooks: [{ type: "command", command: "sh hooks/log.sh" }] }] },
      }),
    },
  ],
  ["a snippet's link", { "_snippets/knots.md": "See [the knots](references/knots.md).\n" }],
  ["the badge of a part", readme("### Charts ![v](https://img.shields.io/badge/version-9.9.9-blue)")],
  [
    "a count that includes a template.md",
    {
      ...readme("It ships 3 commands."),
      "commands/a.md": "Go.\n",
      "commands/b.md": "Go.\n",
      "commands/template.md": "Go.\n",
    },
  ],
  [
    "a script for an interpreter that is looked up",
    {
      "hooks/keel.py": "print()\n",
      "hooks/hooks.json": json({
        hooks: {
          Stop: [
            {
              hooks: [
                { type: "command", command: '$(which python3 || which python) "${CLAUDE_PLUGIN_ROOT}/hooks/keel.py"' },
              ],
            },
          ],
        },
      }),
    },
  ],
  ["how an agent is started", { [AGENT]: agent("tools: Read\n", "Quiet mode (invoked via Task tool): be brief.") }],
  ["a key that describes the argument", { "commands/sail.md": "---\nargument: The port to sail to\n---\n\nSail.\n" }],
  [
    "a warning about how arguments count",
    { "commands/sail.md": "---\narguments: port\n---\n\nSail to $port. Positions are 0-based, so avoid `$1`.\n" },
  ],
  ["a page about the agents", { "agents/HOUSE_STYLE.md": "# House style\n" }],
  ["a spare key beside `tools`", { [AGENT]: agent("tools: Read\nallowed-tools: Read\n") }],
  ["a count in a folded block", readme("<details>\n<summary>Charts</summary>\n\nIt ships 7 skills.\n\n</details>")],
  ["a count that includes a skill.md", { ...readme("It ships 3 skills."), "skills/moor/skill.md": skill() }],
  ["a count in the news", readme("## Recent updates\n\n- **7 total skills** so far")],
  ["a count in a release's list", readme("**v2.1 highlights:**\n- It ships 7 skills")],
  ["a command that is denied", readme("There is no /kit:moor, by the way.")],
  ["further reading outside the plugin", { "commands/sail.md": "See [rowing](../../row/README.md) for more.\n" }],
  ["a count about someone else's work", readme("- [Atlas](https://example.com) — it ships 7 skills")],
  ["a name that goes on", readme("Type /kit:sea.<port> to start.")],
  ["a name with a plus sign", readme("Type /kit:sea+port to start.")],
  ["a name under what is wrong", readme("## Always wrong\n\n- /kit:moor")],
  ["a record of decisions", { "docs/harbour-decisions.md": GONE }],
  ["an agent's own rules", { "agents/pilot/rules/tides.md": "---\ntitle: Tides\n---\n\nMind them.\n" }],
  ["a release's paragraph", readme("> **v2.1.0** gives /kit:moor a summary.")],
  ["a name that is contrasted", readme("Use the agent, not a local /kit:moor command.")],
  ["internal notes", { "docs/internal/rivals.md": GONE }],
  ["a language's own Task", { [AGENT]: agent("tools: Read\n", "Use `Task` for concurrent work.") }],
  ["a link to what an agent writes", { [AGENT]: agent("tools: Read\n", "Refer to [the crew](02-crew.md).") }],
  ["a vendored README", { "UPSTREAM-README.md": "See [the rules](CONDUCT.md).\n" }],
  ["a skill among a test's fixtures", { "skills/moor/evals/fixtures/old/SKILL.md": "Read [this](gone.md).\n" }],
  ["a row that is still to do", readme("| Command | State |\n|-|-|\n| `/kit:moor` | TODO |")],
  ["numbered blanks", readme("Then offer /kit:alternative-1.")],
  ["the version of what a plugin teaches", readme("**Latest version**: 4.9.3 (as of March)")],
  ["calls to skills that are installed plain", readme('Run `npx skills add kit`, and call Skill("notes").')],
  [
    "a count of the skills that a user can invoke",
    { ...readme("It ships 2 skills."), "skills/moor/SKILL.md": skill("Tie up.", "user-invocable: false\n") },
  ],
  ["a backlog", { "docs/backlog.md": GONE }],
  ["a shelved skill", { "_archived/skills/moor/SKILL.md": GONE }],
  ["a log that is named by its time", { "assets/20260103-1430-harbour.md": GONE }],
  ["a command that is said to have moved", readme("Use `/sea:moor` instead of `/kit:moor`.")],
  ["a name in an example", readme("Each port gets a command, e.g. /kit:moor.")],
  [
    "a server that is started in the plugin's folder",
    {
      ".mcp.json": json({ tides: { command: "bun", args: ["--cwd", "${CLAUDE_PLUGIN_ROOT}", "tides.ts"] } }),
      "tides.ts": "",
    },
  ],
  ["a passing link out of the plugin", { "commands/sail.md": "This is like [rowing](../../row/README.md).\n" }],
  [
    "an agent that shows how to launch it",
    { [AGENT]: agent("tools: Read\n", 'Use the Task tool with the type "checker".') },
  ],
  ["a translated README", { "README.ja.md": GONE }],
  ["a proposal", { "docs/harbour-proposal.md": GONE }],
  ["a test's pages", { "test-fixtures/index.md": "See [this](gone.md).\n" }],
  ["the end of a marked region", readme("<!-- /kit:moor -->")],
  ["a marker in another file", readme("It keeps the `kit:moor` markers in AGENTS.md.")],
  ["a key for Gemini CLI", { [AGENT]: agent("max_turns: 30\ntimeout_mins: 15\n") }],
  ["a program's many commands", { ...readme("It ships 50+ commands."), "commands/sail.md": "Sail.\n" }],
  ["a copied page's route", { "skills/notes/references/sea/port.md": "See [the notes](../notes).\n" }],
  [
    "a tool in a sample of wording",
    { [AGENT]: agent("tools: Read\n", 'Name an action ("Check it via the `Bash` tool").') },
  ],
  ["a page of history", { "docs/history/packaging.md": GONE }],
  ["a talk", { "talks/spring.md": GONE }],
  ["a working paper", { "docs/HARBOUR-PLAN.md": GONE }],
  ["a translation", { "docs/pt-BR/guide.md": GONE }],
])("stays quiet on %s", async (_name, files) => {
  expect((await auditFiles(kit(files))).findings).toEqual([]);
});

test("the same name in a guide is reported", async () => {
  expect((await auditFiles(kit({ "docs/guide.md": GONE }))).findings).toMatchObject([{ rule: "missing-skill" }]);
});

test("a table of the host's commands is not the plugin's inventory", async () => {
  const rows = ["mcp", "help", "clear", "moor"].map((name) => `| \`/${name}\` | Built in |`);
  const before = kit({ ...readme(["| Command | Kind |", "|-|-|", ...rows].join("\n")), "commands/mcp.md": "Serve.\n" });
  expect((await report(["plugin"], tempRepository([before, { "commands/mcp.md": null }]))).findings).toEqual([]);
});

test("a command that moved to another folder of commands still exists", async () => {
  const before = kit({ "commands/moor.md": "Tie up.\n", "skills/notes/SKILL.md": skill("Then run `/moor`.") });
  const rulesAfter = async (files) => {
    const { findings } = await report(["plugin"], tempRepository([before, { "commands/moor.md": null, ...files }]));
    return findings.map(({ rule }) => rule);
  };
  expect(await rulesAfter({ "extras/commands/moor.md": "Tie up.\n" })).toEqual([]);
  expect(await rulesAfter({})).toEqual(["missing-skill"]);
});

test.each([
  ["harbour", []],
  ["tools", ["missing-skill"]],
])("a plugin of the same name in the marketplace %s", async (source, rules) => {
  const files = kit({
    [MARKETPLACE]: marketplace({ name: "kit", source: "./" }),
    "docs/guide.md": `Get kit@${source}.\n\n${GONE}`,
  });
  expect((await auditFiles(files)).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("the marketplace file inside a listed plugin is left alone", async () => {
  const files = {
    [MARKETPLACE]: marketplace({ name: "kit", source: "./plugins/kit" }),
    ...kit({ [MARKETPLACE]: json({ name: "kit" }) }, "plugins/kit/"),
  };
  expect((await report([], tempFolder(files))).findings).toEqual([]);
  expect((await report(["plugins/kit"], tempFolder(files))).findings).not.toEqual([]);
});

test("a removed skill may be linked at its new home", async () => {
  const before = kit(readme("Use the `style` skill.\n\nIt is [here](https://example.com/skills/style)."));
  expect((await report(["plugin"], tempRepository([before, { "skills/style": null }]))).findings).toEqual([]);
});

test("a manifest inside hooks/ does not make its hooks file misplaced", async () => {
  const files = { "hooks/.claude-plugin/plugin.json": manifest(), [HOOKS]: hooks({ command: "date" }) };
  expect((await report([], tempFolder(files))).findings).toEqual([]);
});

test("a table of a few of the hooks need not list them all", async () => {
  const names = ["bow", "stern", "keel"];
  const handlers = names.map((name) => ({ type: "command", command: `sh "\${CLAUDE_PLUGIN_ROOT}/${name}.sh"` }));
  const listing = (count) =>
    kit({
      ...Object.fromEntries(names.map((name) => [`${name}.sh`, "exit 0\n"])),
      [HOOKS]: json({ hooks: { Stop: [{ hooks: handlers }] } }),
      ...readme(
        ["| Event | Script |\n|-|-|", ...names.slice(0, count).map((name) => `| Stop | ${name}.sh |`)].join("\n"),
      ),
    });
  expect((await auditFiles(listing(1))).findings).toEqual([]);
  expect((await auditFiles(listing(2))).findings).toMatchObject([{ subject: "keel.sh" }]);
});

test.each([
  ["21+", []],
  ["25+", ["stale-count"]],
  ["200", []],
])("%s commands, where there are 20", async (figure, rules) => {
  const commands = Array.from({ length: 20 }, (_, index) => [`commands/c${index}.md`, "Sail.\n"]);
  const files = kit({ ...readme(`It ships ${figure} commands.`), ...Object.fromEntries(commands) });
  expect((await auditFiles(files)).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("a removed tool's hook is spare beside one for its successor", async () => {
  const rulesWith = async (...matchers) => {
    const groups = matchers.map((matcher) => ({ matcher, hooks: [{ type: "command", command: `echo ${matcher}` }] }));
    const { findings } = await auditFiles(kit({ [HOOKS]: json({ hooks: { PreToolUse: groups } }) }));
    return findings.map(({ rule }) => rule);
  };
  expect(await rulesWith("Edit", "MultiEdit")).toEqual([]);
  expect(await rulesWith("MultiEdit")).toEqual(["dead-matcher"]);
});

test("a skill that the project links to is audited once, in its plugin", async () => {
  const text = "---\ndescription: Moors.\nhooks:\n  Stop:\n    - type: command\n      command: date\n---\n\nMoor.\n";
  const files = kit({ "skills/moor/SKILL.md": text, ".claude/skills/moor": { link: "../../skills/moor" } });
  expect((await auditFiles(files)).findings).toMatchObject([{ rule: "flat-hook-entry", file: "skills/moor/SKILL.md" }]);
});

test("a command's modules need not be listed in the manifest", async () => {
  const commands = { "commands/sail.md": "Sail.\n", "commands/sail-modules/tack.md": "Tack.\n" };
  const files = kit({ ...commands, ".claude-plugin/plugin.json": manifest({ commands: ["./commands/sail.md"] }) });
  expect((await auditFiles(files)).findings).toEqual([]);
});

test("bare skill calls are a habit where most lack the prefix", async () => {
  const callers = Array.from({ length: 5 }, (_, index) => [`commands/c${index}.md`, 'Call Skill("moor").\n']);
  const files = { ...Object.fromEntries(callers), "commands/moor.md": "Tie up.\n" };
  expect((await auditFiles(kit(files))).findings).toEqual([]);
  const prefixed = { "commands/c0.md": 'Call Skill("kit:moor").\n'.repeat(4) };
  expect((await auditFiles(kit({ ...files, ...prefixed }))).findings).toHaveLength(4);
});

test.each(["tests/broken", "templates/blank", "archive/old", "research/rival", "plugin-template"])(
  "a plugin in %s is not searched for",
  async (folder) => {
    const files = kit({ [`${folder}/.claude-plugin/plugin.json`]: json({ name: "old", author: "nobody" }) });
    expect((await report([], tempFolder(files))).findings).toEqual([]);
    expect((await report([folder], tempFolder(files))).findings).toMatchObject([{ rule: "invalid-manifest" }]);
  },
);

test("a project's server may have moved to personal settings", async () => {
  const before = {
    ".mcp.json": json({ mcpServers: { notes: { command: "notes" } } }),
    ".claude/agents/pilot.md": agent("tools: mcp__notes__add\n", "Sail.", "pilot"),
  };
  expect((await report([], tempRepository([before, { ".mcp.json": "{}" }]))).findings).toEqual([]);
});

test("a plugin that is a whole repository answers for the pages that it names", async () => {
  const files = kit({
    ...readme("See guides/sea/ports.md and tickets/12.md."),
    "tickets/12.md": GONE,
    "guides/sea/ports.md": GONE,
    "work/sea/S12.md": GONE,
  });
  const { findings } = await report(["plugin"], tempRepository([files]));
  expect(findings).toMatchObject([{ file: "guides/sea/ports.md" }]);
});

test("a name that is shown as the wrong one is not missed", async () => {
  const { findings } = await report(["plugin"], tempFolder(kit(readme("Write `sail` not `kit:moor` here."))));
  expect(findings).toEqual([]);
});

test("a plugin that is named after a language does not own its directives", async () => {
  const files = { ".claude-plugin/plugin.json": json({ name: "go" }), ...readme("Use `go:embed`, then /go:moor.") };
  expect((await report(["plugin"], tempFolder(files))).findings).toMatchObject([{ subject: "go:moor" }]);
});

test.each([
  ["a prompt without frontmatter", { "agents/grader.md": "# Grader\n" }],
  [
    "a template that links upwards",
    {
      ...readme("Sail."),
      "skills/notes/SKILL.md": skill("Sail."),
      "skills/notes/templates/leg.md": "[Up](../../README.md)\n",
    },
  ],
  ["a design paper", { "docs/design/loop.md": GONE }],
  ["a former name, in French", readme("Repris de l'ancien `kit:moor`.")],
  ["a shelved command", { "deprecated/sail.md": GONE }],
  [
    "another host's commands",
    { "commands/sail.md": "Sail.\n", ...readme("```\ncommands/  # 3 commands (Gemini CLI)\n```") },
  ],
])("a plugin may hold %s", async (_name, files) => {
  expect((await auditFiles(kit(files))).findings).toEqual([]);
  expect((await auditFiles(kit(files))).findings).toEqual([]);
});

test.each([
  [2, 2],
  [3, 0],
])("a project's agent with %i links that never worked here gives %i findings", async (count, expected) => {
  const links = ["ebb", "flood", "neap"].slice(0, count).map((name) => `- [${name}](../../sea/${name}.md)`);
  const folder = tempRepository([{ ".claude/agents/pilot.md": agent("", links.join("\n"), "pilot") }]);
  expect((await report([], folder)).findings).toHaveLength(expected);
});

test("a hook in the wrong shape is one finding", async () => {
  const { findings } = await report(
    ["plugin"],
    tempFolder(kit({ [HOOKS]: json({ hooks: { Stop: [{ command: "date" }] } }) })),
  );
  expect(findings).toMatchObject([{ rule: "flat-hook-entry" }]);
});

test("among a plugin's docs, only the pages that it names are checked", async () => {
  const files = kit({
    ...readme("See docs/sea/ports.md."),
    "docs/sea/ports.md": GONE,
    "docs/sea/musings.md": GONE,
    "LOG.md": GONE,
  });
  expect((await report(["plugin"], tempFolder(files))).findings).toMatchObject([{ file: "docs/sea/ports.md" }]);
});

test.each(["./commands/*.md", "./commands/sail"])("the entry %s is one finding", async (entry) => {
  const files = {
    ".claude-plugin/plugin.json": json({ name: "kit", commands: [entry] }),
    "commands/sail.md": "Sail.\n",
  };
  expect((await report(["plugin"], tempFolder(files))).findings).toMatchObject([{ rule: "missing-component" }]);
});

test.each([
  [{}, ["missing-skill"]],
  [readme("`/moor` wurde entfernt."), []],
])("a removed command, where the same commit writes %j", async (notice, rules) => {
  const before = kit({ ...readme("Run `/moor` at dusk."), "commands/moor.md": "Tie up.\n" });
  const { findings } = await report(["plugin"], tempRepository([before, { "commands/moor.md": null, ...notice }]));
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test("a link to an agent beside it is no second agent", async () => {
  const root = tempFolder(kit({ "agents/pilot.md": agent("", "Sail.", "pilot") }));
  symlinkSync("pilot.md", `${root}/agents/pilot.agent.md`);
  expect((await report(["plugin"], root)).findings).toEqual([]);
});

test.each([
  [{}, ["missing-mcp-server"]],
  [{ "plugins/logs/.mcp.json": json({ notes: { command: "notes" } }) }, []],
])("a server that left its plugin, with %j", async (moved, rules) => {
  const files = { ".mcp.json": json({ notes: { command: "notes" } }), [AGENT]: agent("tools: mcp__notes__add\n") };
  const root = tempRepository([kit(files, "plugins/kit/"), { "plugins/kit/.mcp.json": null, ...moved }]);
  expect((await report(["plugin"], root)).findings.map(({ rule }) => rule)).toEqual(rules);
});

test("a wrong count that a page repeats is one finding", async () => {
  const { findings } = await auditFiles(kit(readme("It ships 7 skills.\n\nIn all, it provides 7 skills.")));
  expect(findings).toMatchObject([{ rule: "stale-count", related: [{ line: 5 }] }]);
});

test("entries of the same wrong shape are one finding", async () => {
  const { findings } = await auditFiles(kit({ [HOOKS]: json({ hooks: { Stop: [{ run: "a" }, { run: "b" }] } }) }));
  expect(findings).toMatchObject([{ rule: "invalid-hook", related: [{ file: HOOKS }] }]);
});

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

test.each([
  ["Read, Grep", []],
  ["Read, Edit", ["ignored-agent-key"]],
])("plan mode on an agent with %s", async (tools, rules) => {
  expect(rulesOf(await auditFiles(kit({ [AGENT]: agent(`tools: ${tools}\npermissionMode: plan\n`) })))).toEqual(rules);
});

test.each([
  ["ONLY=review date", []],
  ["date", ["dead-matcher"]],
])("an ignored matcher before the command %j", async (command, rules) => {
  const files = kit({ [HOOKS]: hooks({ event: "Stop", matcher: "review", command }) });
  expect(rulesOf(await auditFiles(files))).toEqual(rules);
});

test("a hook's script may be in a submodule that is not checked out", async () => {
  const root = tempFolder(kit({ [HOOKS]: hooks({ command: 'sh "${CLAUDE_PLUGIN_ROOT}/tools/bin/go.sh"' }) }));
  expect(rulesOf(await report(["plugin"], root))).toEqual(["missing-hook-script"]);
  mkdirSync(`${root}/tools`);
  expect(rulesOf(await report(["plugin"], root))).toEqual(["missing-hook-script"]);
  writeFiles(root, { ".gitmodules": '[submodule "tools"]\n\tpath = tools\n' });
  expect(rulesOf(await report(["plugin"], root))).toEqual([]);
});

test("one mistake through a marketplace is one finding", async () => {
  const entries = ["ebb", "flood", "neap"].map((name) => ({ name, source: `github:example/${name}` }));
  const { findings } = await auditFiles({ [MARKETPLACE]: marketplace(...entries) });
  expect(findings).toMatchObject([{ rule: "invalid-plugin-source", subject: "ebb", related: [{}, {}] }]);
});

test("a name that several papers share points to none of them", async () => {
  const papers = { "docs/ebb/SPEC.md": GONE, "docs/flood/SPEC.md": GONE };
  const { findings } = await auditFiles(kit({ ...papers, ...readme("Write a SPEC.md, as in flood/SPEC.md.") }));
  expect(findings).toMatchObject([{ file: "docs/flood/SPEC.md", related: [] }]);
});

test.each([
  ["a timeout of four days", { [HOOKS]: hooks({ event: "Stop", matcher: "", timeout: 345600 }) }],
  ["a page's own version", { "CLAUDE.md": "---\nversion: 0.2.0\n---\n\n# Principles\n" }],
  [
    "records that the list of agents leaves out",
    {
      ".claude-plugin/plugin.json": manifest({ agents: [`./${AGENT}`] }),
      "agents/ports/oslo.md": "---\nname: Oslo\nberths: 4\n---\n\n# Oslo\n",
    },
  ],
  ["a vendored page", { "vendor/GUIDE.md": "See [the rest](REST.md).\n" }],
  [
    "a skill that another hands out",
    { ...readme("This plugin has 2 skills."), "skills/notes/assets/blank/SKILL.md": skill() },
  ],
])("quiet on %s", async (_, files) => {
  expect(rulesOf(await auditFiles(kit(files)))).toEqual([]);
});

test.each([
  ['. "$(dirname "$0")/tally.sh"', []],
  ["exit 0", ["hook-table-drift"]],
])("a listed script, where the registered one runs %j", async (line, rules) => {
  const table = readme("| Event | Script |\n|-|-|\n| PreToolUse | `guard.sh` |\n| PreToolUse | `tally.sh` |");
  const scripts = { "hooks/guard.sh": `${line}\n`, "hooks/tally.sh": "exit 0\n" };
  const files = kit({ ...table, ...scripts, [HOOKS]: hooks({ command: `sh ${GUARD}` }) });
  expect(rulesOf(await auditFiles(files))).toEqual(rules);
});

test.each([
  [{ "skills/notes/knots.md": "# Knots\n" }, []],
  [{}, ["missing-skill"]],
])("a preload that the plugin does not ship, given %j", async (sheet, rules) => {
  const files = kit({ ...sheet, [AGENT]: agent("skills: [knots]\n") });
  expect(rulesOf(await auditFiles(files))).toEqual(rules);
});

test("a count many times too high counts something else", async () => {
  expect(rulesOf(await auditFiles(kit(readme("This plugin ships 11 skills."))))).toEqual([]);
});

test("a skill that became a link into a submodule is still there", async () => {
  const files = kit({ [AGENT]: agent("skills: [style]\n") });
  const root = tempRepository([files, { "skills/style": null }]);
  writeFiles(root, { ".gitmodules": '[submodule "upstream"]\n\tpath = upstream\n' });
  mkdirSync(`${root}/upstream`);
  symlinkSync("../upstream/skills/style", `${root}/skills/style`);
  expect(rulesOf(await report([], root))).toEqual([]);
});

test("a list of paths without their prefix is one finding, and one fix mends them all", async () => {
  const names = ["ebb", "flood", "neap"].map((name) => `extra/${name}.md`);
  const commands = Object.fromEntries(names.map((name) => [name, "Sail.\n"]));
  const root = tempFolder(kit({ ...commands, ".claude-plugin/plugin.json": manifest({ commands: names }) }));
  expect(rulesOf(await report(["plugin"], root))).toEqual(["invalid-component-path"]);
  await report(["plugin", "--fix", "--yes", "--unsafe"], root);
  expect(rulesOf(await report(["plugin"], root))).toEqual([]);
});

test.each([
  ["1.0.1", []],
  ["1.0.0", ["stale-version"]],
])("a badge above a plugin, in an application at %s", async (version, rules) => {
  const files = {
    ...kit({}, "plugin/"),
    ...readme("![](https://img.shields.io/badge/version-1.0.1-blue)"),
    [MARKETPLACE]: marketplace({ name: "kit", source: "./plugin" }),
    "package.json": json({ version }),
  };
  expect(rulesOf(await auditFiles(files))).toEqual(rules);
});

test.each([
  [3, 3],
  [4, 0],
])("a table of four hooks that lacks %i gives %i findings", async (lacking, count) => {
  const names = Array.from({ length: 4 + lacking }, (_, index) => `h${index}.sh`);
  const rows = names.slice(0, 4).map((name) => `| Stop | \`${name}\` |`);
  const handlers = names.map((name) => ({ type: "command", command: `sh ~/${name}` }));
  const table = readme(["| Event | Script |", "|-|-|", ...rows].join("\n"));
  const files = kit({ ...table, [HOOKS]: json({ hooks: { Stop: [{ hooks: handlers }] } }) });
  expect((await auditFiles(files, "--only", "hook-table-drift")).findings).toHaveLength(count);
});
