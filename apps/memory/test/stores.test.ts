import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, report } from "../../../test/support/cli.ts";
import { git, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { addProject, CODE, harbour, memoryText, REFACTOR } from "../../../test/support/memories.ts";
import { scriptedPrompter } from "../../../test/support/prompter.ts";
import { audit } from "../../suite/src/index.ts";

const NOTE = { "tides.md": memoryText("Heights come from `src/tides.ts`.") };
const targetsOf = ({ root, audits }) => audits.map(({ target }) => resolve(root, target));

describe("roots", () => {
  test("--root, then CLAUDE_MEMORY_ROOT, then CLAUDE_CONFIG_DIR, then the default; each is named first", async () => {
    const { repo, home, root } = harbour(NOTE);
    const [flag, variable, config] = [tempFolder(), tempFolder(), tempFolder()];
    const roots = [flag, variable, join(config, "projects"), root];
    for (const other of roots.slice(0, 3)) addProject(other, "harbour", repo, NOTE);
    const both = { CLAUDE_MEMORY_ROOT: variable, CLAUDE_CONFIG_DIR: config };
    const runs = [
      [["--root", flag], both],
      [[], both],
      [[], { CLAUDE_CONFIG_DIR: config }],
      [[], {}],
    ];
    for (const [index, [args, env]] of runs.entries()) {
      const result = await report(["memory", ...args], repo, { home, env });
      expect(targetsOf(result)).toEqual([join(roots[index], "harbour/memory")]);
      expect(result.stderr.startsWith(`Memory root: ${roots[index]} (`)).toBe(true);
    }
  });

  test.each([
    [["--root", "gone"], {}, /gone: the memory root from --root does not exist/],
    [["--root", "package.json"], {}, /is not a folder/],
    [["--root", ""], {}, /empty path/],
    [[], { CLAUDE_MEMORY_ROOT: "~/gone" }, /gone: the memory root from CLAUDE_MEMORY_ROOT/],
    [[], { CLAUDE_CONFIG_DIR: "gone" }, /gone: the folder in CLAUDE_CONFIG_DIR/],
    [["--dir", "gone"], {}, /the memory folder does not exist/],
    [["--repo", "gone"], {}, /the repository does not exist/],
    [["harbuor"], {}, /Did you mean harbour/],
  ])("%j with %j is refused, and nothing else is audited", async (args, env, message) => {
    const { repo, home } = harbour(NOTE);
    expect(await cli(["memory", ...args], repo, { home, env })).toMatchObject({
      exit: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("with no memories it says so", async () => {
    expect(await cli(["memory"], tempFolder())).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("No project has memories."),
    });
  });

  test("subagents' folders and autoMemoryDirectory are found, and a broken setting is named", async () => {
    const { repo, home, folder } = harbour(NOTE);
    const index = "- A fact.\n";
    writeFiles(home, {
      ".claude/agent-memory/scout/MEMORY.md": index,
      "notes/MEMORY.md": index,
      ".claude/settings.json": '{"autoMemoryDirectory": "~/notes"}',
    });
    writeFiles(repo, { ".claude/agent-memory-local/pilot/MEMORY.md": index, ".claude/settings.local.json": "{" });
    const result = await report(["memory"], repo, { home });
    expect(targetsOf(result)).toEqual([
      folder,
      join(repo, ".claude/agent-memory-local/pilot"),
      join(home, "notes"),
      join(home, ".claude/agent-memory/scout"),
    ]);
    expect(result.notes).toContainEqual(expect.stringMatching(/settings.local.json:1: not valid JSON/));
  });
});

test("--repo names the code of a project whose transcripts have expired", async () => {
  const [repo, root] = [tempRepository([CODE, REFACTOR]), tempFolder()];
  addProject(root, "harbour", undefined, NOTE);
  const staleIn = async (...args) =>
    (await report(["memory", "--root", root, ...args], repo)).check("stale-claims").metrics.stale;
  expect([await staleIn(), await staleIn("--repo", ".")]).toEqual([0, 1]);
});

test("harness debris is skipped; projects with only an index, no index or no git are kept", async () => {
  const root = tempFolder();
  addProject(root, "debris", "/tmp/skill-eval-4rscfuzs/work", NOTE);
  const kept = [
    addProject(root, "evaluator", "/tmp/skill-evaluator", NOTE),
    addProject(root, "index-only", undefined, { "MEMORY.md": "- A fact.\n" }),
    addProject(root, "no-git", tempFolder(CODE), NOTE),
  ];
  const result = await report(["memory", "--root", root], tempFolder());
  expect(targetsOf(result)).toEqual(kept);
  expect(result.audits[2].checks[0].metrics.confirmed).toBe(1);
});

test("the picker appears only with several projects and none named", async () => {
  const { repo, home, root, folder } = harbour(NOTE);
  const run = (prompter, targets = []) =>
    audit({ workflow: "memory", cwd: repo, home, prompter, targets, now: new Date("2026-01-30") });
  expect(targetsOf(await run(scriptedPrompter()))).toEqual([folder]);

  const other = addProject(root, "old-laptop", undefined, NOTE);
  const picking = scriptedPrompter((choices) => {
    expect(choices.map(({ label }) => label)).toEqual([
      `${repo} (1 memory, newest 10 days old)`,
      `${other} (1 memory, newest 10 days old; code claims not checkable)`,
    ]);
    return [other];
  });
  expect(targetsOf(await run(picking))).toEqual([other]);
  expect(targetsOf(await run(scriptedPrompter(), ["."]))).toEqual([folder]);
  expect(targetsOf(await run(undefined))).toEqual([folder, other]);
});

test("a stranded store is reported with its likely new home", async () => {
  const [repo, root] = [tempRepository([CODE]), tempFolder()];
  addProject(root, "old", "/w/no-such-harbour", NOTE);
  const { findings } = await report(["memory", "--root", root], repo);
  expect(findings).toMatchObject([
    { rule: "stranded-store", message: expect.stringContaining(`seems to be at \`${repo}\``) },
  ]);
  expect(findings[0].fix).toBeUndefined();
});

test.each([
  [200, (root, repo) => `Copy them to \`${root}/${repo.replace(/[^a-z\d]/gi, "-")}/memory\`.`],
  [201, () => "Start a session in the project, and copy them to the memory folder that `/memory` opens there."],
])("the new store of a project whose path has %i characters is named whole or not at all", async (length, helpFor) => {
  const [parent, root] = [tempFolder(), tempFolder()];
  const repo = `${`${parent}/`.padEnd(length - "/harbour".length, "a")}/harbour`;
  git(parent, ["clone", "--quiet", tempRepository([CODE]), repo]);
  addProject(root, "old", "/w/no-such-folder/harbour", NOTE);
  const { findings } = await report(["memory", "--root", root], repo);
  expect(findings).toMatchObject([{ rule: "stranded-store", help: helpFor(root, repo) }]);
});
