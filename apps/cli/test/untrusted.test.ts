import { cpSync, existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { auditPlugin, pluginRepository, recordOn } from "../../../test/support/audited-plugin.ts";
import { cli, placesOf, report, spawnCli, TODAY } from "../../../test/support/cli.ts";
import { everything, MEMORIES, repositoryOf } from "../../../test/support/everything.ts";
import { commit, git, readText, tempFolder, tempRepository, treeOf, writeFiles } from "../../../test/support/files.ts";
import { standInGh } from "../../../test/support/gh.ts";
import { hooks, json, manifest, marketplace } from "../../../test/support/plugin-kit.ts";

const SECRET = "zanzibar";
const PRIVATE = `---\nname: ${SECRET}\nmax_turns: ${SECRET}\n---\n\n# ${SECRET}\n\nThe ${SECRET} has 31 moorings. See [${SECRET}](${SECRET}.md) and @${SECRET}.md.\n`;

const COMMANDS = [
  "--verbose --profile strict",
  "--changed v1",
  "skills",
  "context",
  "instructions",
  "plugin --mode all --no-record",
  "claims",
  "history",
  "undo --list",
].map((line) => line.split(" "));

/** All that the commands print and would ask a model. */
async function everythingSaid(folder, home) {
  let said = "";
  for (const args of COMMANDS) {
    const isAudit = !["history", "undo"].includes(args[0]);
    const flags = isAudit ? ["--now", TODAY, "--review-export", `${home}/questions.json`] : [];
    writeFiles(home, { "questions.json": "" });
    const { exit, stdout, stderr } = await cli([...args, ...flags, "--format", "json"], folder, { home });
    said += `${args} ${exit}\n${stdout}${stderr}${readText(home, "questions.json")}`;
  }
  return said;
}

/** Audits with the outside folder filled and with it gone. Whatever differs has leaked. */
async function expectNoLeak(folder, outside) {
  const home = tempFolder();
  const present = await everythingSaid(folder, home);
  renameSync(outside, `${outside}-away`);
  const absent = await everythingSaid(folder, home);
  expect(present).not.toContain(SECRET);
  expect(present).not.toMatch(/crashed|unexpected error/);
  expect(present).toBe(absent);
}

describe("nothing outside the repository shows", () => {
  const files = Object.keys(everything()[0]).filter((path) => !/berths|tides\.ts|-old/.test(path));
  const extra = [
    "CLAUDE.local.md",
    "kit/.mcp.json",
    ".claude/settings.json",
    ".gitignore",
    "package.json",
    "research/STATE.md",
  ];

  test.each([
    [
      "documents",
      files.filter((path) => /docs\/|references\/|notes\/q|notes\/f|project_|agents\/|rules\/|\.sh$|\.ts$/.test(path)),
    ],
    ["entry files", [...files.filter((path) => /SKILL|CLAUDE|MEMORY|\.json$/.test(path)), ...extra]],
    [
      "inner folders",
      [
        "docs",
        "src/quay",
        "kit/skills/notes/references",
        "kit/agents",
        "kit/hooks",
        "research/notes",
        ".claude/skills/tide-context/research",
        ".claude/skills/tide-context/references",
        MEMORIES,
        ".rune",
      ],
    ],
    [
      "outer folders",
      [".claude/skills/tide-context", ".claude/agent-memory", "kit/skills", "kit/.claude-plugin", "research"],
    ],
    ["the host's folder", [".claude"]],
  ])("through %s that are symlinks", async (_name, linked) => {
    const [folder, outside] = [repositoryOf(everything()), tempFolder()];
    for (const path of linked) {
      const isFolder = !/\.(md|json|sh|ts|gitignore)$/.test(path);
      if (existsSync(join(folder, path))) cpSync(join(folder, path), join(outside, path), { recursive: true });
      writeFiles(outside, { [isFolder ? `${path}/${SECRET}.md` : path]: PRIVATE });
      rmSync(join(folder, path), { recursive: true, force: true });
      writeFiles(folder, { [path]: { link: join(outside, path) } });
    }
    await expectNoLeak(folder, outside);
  });

  test("through the paths that its files name", async () => {
    const outside = tempFolder({ "a.md": PRIVATE, "run.sh": `sed -i ${SECRET}\n`, "skills/a/SKILL.md": PRIVATE });
    const ways = (name) => [
      `${outside}/${name}`,
      ...[0, 1, 2, 3, 4, 5].map((up) => `${"../".repeat(up)}../${outside.split("/").at(-1)}/${name}`),
      `out/${name}`,
    ];
    const prose = ways("a.md")
      .map(
        (path) =>
          `- [a](${path}#b), \`${path}\`, \`${path}:90\`, \`references/../${path}\`, \`kit/../${path}\`, \${CLAUDE_SKILL_DIR}/${path} @${path} [Source: ${path}]\n`,
      )
      .join("");
    const handlers = ways("run.sh")
      .flatMap((path) => [path, `\${CLAUDE_PLUGIN_ROOT}/${path}`])
      .map((command) => ({ type: "command", command }));
    const [first, second] = everything();
    for (const path of Object.keys(first)) if (path.endsWith(".md")) first[path] += `\n${prose}`;
    const context = ".claude/skills/tide-context/SKILL.md";
    first[context] = first[context].replace(
      "|---|---|\n",
      `|---|---|\n${ways("a.md")
        .map((path) => `| [a](references/../${path}) | A. |\n`)
        .join("")}`,
    );
    const folder = repositoryOf([first, second]);
    commit(folder, {
      out: { link: outside },
      "kit/out": { link: "../out" },
      "kit/CLAUDE.md": prose,
      ".claude-plugin/marketplace.json": marketplace(
        ...["./kit", ...ways("")].map((source, n) => ({ name: `p${n}`, source })),
      ),
      "kit/.claude-plugin/plugin.json": manifest({
        skills: ways("skills"),
        agents: ways("a.md"),
        hooks: ways("a.md"),
        mcpServers: ways("a.md"),
      }),
      "kit/hooks/hooks.json": json({ hooks: { Stop: [{ hooks: handlers }] } }),
      ".claude/rules/port.md": `---\npaths:\n${ways("*.md")
        .map((glob) => `  - "${glob}"\n`)
        .join("")}---\n`,
      ".rune/arc/arc-1780000000/checkpoint.json": json({
        id: "arc-1780000000",
        phases: Object.fromEntries([
          ...ways("a.md").map((artifact, n) => [`p${n}`, { status: "completed", artifact }]),
          ["ship", { status: "completed" }],
        ]),
      }),
    });
    await expectNoLeak(folder, outside);
  });

  test.each([".audit", ".audit/ledger.json", ".audit/snapshots"])(
    "through %s, nor is anything written there",
    async (path) => {
      const outside = pluginRepository({ [`agents/${SECRET}.md`]: PRIVATE });
      await auditPlugin(outside, { record: true, fix: { yes: true } });
      const folder = writeFiles(pluginRepository(), { [path]: { link: join(outside, path) } });
      const before = [treeOf(outside), treeOf(join(outside, ".audit"))];
      for (const args of ["--fix --yes --record", "plugin", "undo --yes"]) await cli(args.split(" "), folder);
      expect([treeOf(outside), treeOf(join(outside, ".audit"))]).toEqual(before);
      await expectNoLeak(folder, outside);
    },
  );

  test.each([
    ["a .git file", (other) => ({ ".git": `gitdir: ${other}/.git\n` })],
    ["a .git link", (other) => ({ ".git": { link: `${other}/.git` } })],
    ["a commondir", (other) => ({ ".git/HEAD": "ref: refs/heads/main\n", ".git/commondir": `${other}/.git\n` })],
    [
      "links in .git",
      (other) => ({
        ".git/HEAD": "ref: refs/heads/main\n",
        ".git/objects": { link: `${other}/.git/objects` },
        ".git/refs": { link: `${other}/.git/refs` },
      }),
    ],
  ])("through %s to another repository", async (_name, pointer) => {
    const outside = tempRepository([{ "docs/a.md": "# A\n" }, { "docs/a.md": null, [`docs/${SECRET}.md`]: "# A\n" }]);
    await expectNoLeak(tempFolder({ "CLAUDE.md": "Read [it](docs/a.md).\n", ...pointer(outside) }), outside);
  });
});

test("a fix is not written through a link that leads out", async () => {
  const outside = tempFolder({ "hooks.json": hooks({ event: "preToolUse" }) });
  const before = treeOf(outside);
  const folder = pluginRepository({ hooks: { link: outside } });
  const { fixes } = await report(["--fix", "--yes", "--unsafe"], folder);
  expect(fixes.map(({ file, status }) => `${file} ${status}`)).toEqual(["agents/pricer.md applied"]);
  expect(treeOf(outside)).toEqual(before);
});

test("--apply commits nothing to a repository that a .git file points at", async () => {
  const other = pluginRepository();
  const folder = writeFiles(pluginRepository(), { ".git": null });
  writeFiles(folder, { ".git": `gitdir: ${other}/.git\n` });
  await recordOn(folder, 1, 2, 3);
  await expect(auditPlugin(folder, { record: true, plugin: { apply: { yes: true } } })).rejects.toThrow(
    "leads to another repository",
  );
  expect(git(other, ["rev-list", "--count", "HEAD"])).toBe("1");
});

test("a linked work tree and a submodule keep their history", async () => {
  const main = tempRepository([{ "CLAUDE.md": "See `src/a.ts`.\n", "src/a.ts": "a\n" }, { "src/a.ts": null }]);
  const [linked, outer] = [join(tempFolder(), "linked"), tempRepository([{ "a.txt": "a\n" }])];
  git(main, ["worktree", "add", "--quiet", linked]);
  git(outer, ["-c", "protocol.file.allow=always", "submodule", "add", "--quiet", main, "inner"]);
  for (const folder of [linked, join(outer, "inner")])
    expect(placesOf(await report([], folder))).toEqual(["deleted-path CLAUDE.md:1"]);
});

describe("nothing of the repository's is run", () => {
  function trap() {
    const marks = tempFolder();
    const script = { text: `#!/bin/sh\ntouch "${marks}/$(basename "$0")"\n`, mode: 0o755 };
    const program = join(tempFolder({ program: script }), "program");
    const settings = {
      core: ["fsmonitor", "pager", "editor", "sshCommand", "askPass", "alternateRefsCommand"],
      pager: ["log", "cat-file", "remote", "ls-files"],
      'filter "trap"': ["clean", "smudge", "process"],
      'diff "trap"': ["command", "textconv"],
      diff: ["external"],
      gpg: ["program"],
      credential: ["helper"],
    };
    const config = Object.entries(settings).map(
      ([section, keys]) => `[${section}]\n${keys.map((key) => `${key} = ${program}\n`).join("")}`,
    );
    return { script, config: `${config.join("")}[log]\nshowSignature = true\n`, sprung: () => readdirSync(marks) };
  }

  test("by its config, what that includes, its attributes, its hooks or a relative PATH", async () => {
    const { script, config, sprung } = trap();
    const folder = repositoryOf(everything());
    commit(folder, {
      "AGENTS.md": "PR #12 is still open.\n",
      ".gitattributes": "* filter=trap diff=trap\n",
      git: script,
      gh: script,
    });
    const expected = placesOf(await report([], folder));
    const names = ["post-index-change", "reference-transaction", "pre-commit", "post-checkout"];
    writeFiles(folder, { more: config, ...Object.fromEntries(names.map((name) => [`.git/hooks/${name}`, script])) });
    git(folder, ["config", "include.path", "../more"]);
    const gh = standInGh({ "pr 12": { state: "OPEN" } });
    const run = (...args) =>
      spawnCli([...args, "--now", TODAY, "--format", "json"], folder, { env: { PATH: `.:${gh.PATH}` } });

    expect(placesOf(JSON.parse(run().stdout))).toEqual(expected);
    for (const args of [
      ["--changed", "v1"],
      ["instructions", "--online"],
      ["plugin", "--fix", "--yes"],
    ])
      expect(run(...args).status).toBeLessThan(2);
    expect(gh.calls()).toHaveLength(1);
    expect(sprung()).toEqual([]);
    git(folder, ["ls-files"]);
    expect(sprung()).toEqual(["program"]);
  });

  test("by a bare repository that it holds, which is not taken for the history", async () => {
    const { config, sprung } = trap();
    const bare = {
      "inner/HEAD": "ref: refs/heads/main\n",
      "inner/objects/a": "",
      "inner/refs/a": "",
      "inner/config": `${config}[broken\n`,
    };
    const folder = tempRepository([
      { ...bare, "inner/CLAUDE.md": "Read @a.md\n", "inner/a.md": "A\n" },
      { "inner/a.md": null, "inner/b.md": "A\n" },
    ]);
    const { findings } = await report(["instructions", "."], join(folder, "inner"));
    expect(findings.map(({ rule, fix }) => `${rule} ${fix?.edits[0].text}`)).toEqual(["missing-import b.md"]);
    expect(sprung()).toEqual([]);
  });

  test("by a file name, a branch or a revision that looks like an option", async () => {
    const names = ["--output=written.md", "-p.md", ":(top)a.md"];
    const links = names.map((name) => `[a](<./${name}>)\n`).join("");
    const folder = tempRepository([
      { "CLAUDE.md": links, HEAD: "", ...Object.fromEntries(names.map((name) => [name, `${name}\n`])) },
      Object.fromEntries(names.map((name) => [name, null])),
    ]);
    const before = treeOf(folder);
    const { findings } = await report(["--changed", "v1"], folder);
    expect(findings.map(({ line, evidence }) => [line, evidence.length > 0])).toEqual([
      [1, true],
      [2, true],
      [3, true],
    ]);
    expect(await cli(["--changed=--output=written.md"], folder)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("no revision"),
    });
    expect(treeOf(folder)).toEqual(before);
  });
});
