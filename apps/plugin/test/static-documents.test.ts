import { describe, expect, test } from "vitest";
import { placesOf, report } from "../../../test/support/cli.ts";
import { readText, tempFolder, tempRepository } from "../../../test/support/files.ts";
import {
  AGENT,
  agent,
  auditFiles,
  json,
  kit,
  MANIFEST,
  MARKETPLACE,
  manifest,
  marketplace,
  skill,
} from "../../../test/support/plugin-kit.ts";

const subjectsIn = async (text) =>
  (await auditFiles(kit({ "README.md": `# Kit\n\n${text}\n` }))).findings.map(({ subject }) => subject);
const afterHistory = (...history) => report(["plugin"], tempRepository(history));

describe("a README of a plugin with 2 skills and 1 agent", () => {
  test.each([
    ["This plugin ships four skills and 1 agent.", ["four skills"]],
    ["Inside: 3 specialized agents, 5 skills.", ["3 agents", "5 skills"]],
    ["![](https://img.shields.io/badge/skills-7-blue)", ["7 skills"]],
    ["It ships 7\u00a0skills.", ["7 skills"]],
    ["## Skills (7)", ["7 skills"]],
    ["## Skills\n\n7 skills for release notes.", ["7 skills"]],
    ["- **7 Skills** for release notes", ["7 skills"]],
    ["It provides over 7 skills.", ["7 skills"]],
    ["```\nkit/\n├── skills/   # 7 skills\n```", ["7 skills"]],
    ["![](https://img.shields.io/badge/version-1.2.0--rc.1-blue)", ["1.2.0-rc.1"]],
    ["**Version:** 1.1.0", ["1.1.0"]],
  ])("is stale in %j", async (text, subjects) => {
    expect(await subjectsIn(text)).toEqual(subjects);
  });

  test.each([
    "This plugin ships 2 skills and 1 agent.",
    "It provides 1+ skills.",
    "Get started with these 3 commands:",
    "The review launches 4 agents in parallel.",
    "It includes 4 review agents.",
    "Each workflow includes 4 agents.",
    "Version 1 was smaller: it previously shipped with 9 skills and 3 agents.",
    "## Changelog\n\nAdds 9 skills.",
    "| Workflow | Uses |\n|-|-|\n| ship | 4 agents, 3 skills |",
    "```\nsrc/\n├── agents/   # 7 agents\n```",
    "![](https://img.shields.io/badge/node-18.0.0-blue) ![](https://img.shields.io/badge/version-1.2.0-blue)",
    "```yaml\nversion: 0.1.0\n```",
  ])("is sound with %j", async (text) => {
    expect(await subjectsIn(text)).toEqual([]);
  });

  test("has its figures changed only as unsafe fixes", async () => {
    const readme = (version, count) =>
      `![](https://img.shields.io/badge/version-${version}-blue) ![](https://img.shields.io/badge/skills-${count}-red)\n\nIt ships ${count} skills: a, b…\n`;
    const described = (count) => manifest({ version: "2.0.0-rc.1", description: `Provides ${count} skills` });
    const root = tempFolder(kit({ "README.md": readme("1.0.0", 7), [MANIFEST]: described(7) }));
    expect((await report(["plugin", "--fix", "--yes"], root)).changes).toBeUndefined();
    await report(["plugin", "--fix", "--yes", "--unsafe"], root);
    expect([readText(root, "README.md"), readText(root, MANIFEST)]).toEqual([readme("2.0.0--rc.1", 2), described(2)]);
  });
});

test("a marketplace's README counts all its plugins, or one of them", async () => {
  const { findings } = await auditFiles({
    [MARKETPLACE]: marketplace({ name: "kit", source: "./a" }, { name: "box", source: "./b" }),
    ...kit({}, "a/"),
    ...kit({ [MANIFEST]: manifest({ name: "box" }) }, "b/"),
    "README.md":
      "It offers 3 plugins and 4 skills.\n\nThe first one provides 2 skills.\n\n```\na/\n  skills/   # 9 skills\n```\n",
  });
  expect(findings.map(({ message }) => message)).toEqual(["This says 3 plugins, but there are 2"]);
});

describe("links", () => {
  test("are followed in any of the plugin's Markdown but its changelog", async () => {
    const dead = "See [the guide](guide.md).\n";
    const result = await auditFiles(
      kit({ "docs/use.md": dead, "CHANGELOG.md": dead, [AGENT]: agent("", "Follow [x](/Users/ada/rules.md)") }),
    );
    expect(placesOf(result)).toEqual(["unportable-link checker.md:6", "missing-link-target use.md:1"]);
  });

  test("are one finding under bare `audit`, though two workflows see them", async () => {
    const text = skill("See [the guide](guide.md), then run /kit:gone.", "user-invokable: false\n");
    const result = await report([], tempRepository([kit({ "skills/notes/SKILL.md": text })]));
    expect(result.audits.map(({ audit }) => audit)).toEqual(expect.arrayContaining(["skills", "plugin"]));
    expect(placesOf(result)).toEqual([
      "misspelt-key SKILL.md:3",
      "missing-link-target SKILL.md:6",
      "missing-skill SKILL.md:6",
    ]);
  });
});

describe("with history", () => {
  test("a path from the repository's top follows a move, and one that never existed is left alone", async () => {
    const rules = JSON.stringify([
      "Tie the bow line first, then the stern line, and check both fenders before leaving.",
    ]);
    const files = kit(
      {
        [AGENT]: agent("", "Read `plugins/kit/data/rules.json` and `plugins/kit/data/own.json`."),
        "data/rules.json": rules,
      },
      "plugins/kit/",
    );
    const { findings } = await afterHistory(files, { "plugins/kit/data": null, "plugins/kit/rules.json": rules });
    expect(findings).toMatchObject([
      { rule: "stale-plugin-path", fix: { safety: "safe", edits: [{ text: "plugins/kit/rules.json" }] } },
    ]);
  });

  test.each([
    ["Read `plugins/kit/data/rules.md`.\n\n```sh\ncat plugins/kit/data/rules.md\n```", 2],
    ["Copy `plugins/kit/data/rules.md` to `plugins/kit/rules.md`.", undefined],
  ])("following a move in %j takes %s edits", async (body, count) => {
    const rules = "# Mooring\n\nTie the bow line first, then the stern line, and check both fenders before leaving.\n";
    const files = kit({ [AGENT]: agent("", body), "data/rules.md": rules }, "plugins/kit/");
    const { findings } = await afterHistory(files, { "plugins/kit/data": null, "plugins/kit/rules.md": rules });
    expect(findings.map(({ rule, fix }) => [rule, fix?.edits.length])).toEqual([["stale-plugin-path", count]]);
  });

  test("a path that is right from the plugin's folder has not moved", async () => {
    const files = {
      ...kit({ "README.md": "Read `data/kit/rules.json`.\n" }, "data/kit/"),
      "data/kit/rules.json": "[1]",
    };
    const change = { "data/kit/rules.json": null, "data/kit/data/kit/rules.json": "[1]" };
    expect((await afterHistory(files, change)).findings).toEqual([]);
  });

  test("a connector of the user's account needs no entry in `.mcp.json`", async () => {
    const before = kit({
      ".mcp.json": json({ claude_ai_Notes: { command: "notes" } }),
      [AGENT]: agent("tools: mcp__claude_ai_Notes__add\n"),
    });
    expect((await afterHistory(before, { ".mcp.json": null })).findings).toEqual([]);
  });

  test("a server that left `.mcp.json` is missed, unless the README hands it to the user", async () => {
    const before = kit({
      ".mcp.json": json({ notes: { command: "notes" } }),
      [AGENT]: agent("tools: mcp__notes__add, mcp__theirs__add\n"),
    });
    const { findings } = await afterHistory(before, { ".mcp.json": null });
    expect(findings).toMatchObject([
      { rule: "missing-mcp-server", subject: "notes", evidence: [{ note: '2026-02-10, "step 2"' }] },
    ]);
    const handed = await afterHistory(before, { ".mcp.json": null, "README.md": '```json\n{ "notes": {} }\n```\n' });
    expect(handed.findings).toEqual([]);
  });

  test("a deleted command is missed where it is named, but not in a route or after a code span", async () => {
    const before = kit({
      "commands/status-page.md": "Show it.\n",
      "README.md": "Run `/status-page`.\n",
      "docs/api.md": "GET `/status-page`\n\n\nCall `stop()`/status-page now.\n",
    });
    expect(placesOf(await afterHistory(before, { commands: null }))).toEqual(["missing-skill README.md:1"]);
  });
});

test("a page that its skill never names is audited when it is the target", async () => {
  const page = "skills/notes/scratch.md";
  const root = tempFolder(kit({ [page]: "Follow [the rules](/Users/ada/rules.md).\n" }));
  expect(placesOf(await report(["plugin"], root))).toEqual([]);
  expect(placesOf(await report(["plugin", page], root))).toEqual(["unportable-link scratch.md:1"]);
});
