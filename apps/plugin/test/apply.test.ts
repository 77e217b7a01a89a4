import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  agent,
  auditPlugin,
  lastRunFolder,
  PLUGIN,
  pluginRepository,
  recordOn,
  sectionOf,
} from "../../../test/support/audited-plugin.ts";
import { cli, report } from "../../../test/support/cli.ts";
import { commit, git, readText, tempFolder, treeOf, writeFiles } from "../../../test/support/files.ts";

const PRICER = "agents/pricer.md";
const FIXED = agent("pricer", "maxTurns");
const ACTIVE = ".rune/arc-phase-loop.local.md";

/** A repository whose findings have been recorded twice, so that the next audit is their third. */
async function recurring(files = {}) {
  const cwd = pluginRepository(files);
  await recordOn(cwd, 1, 2);
  return cwd;
}

const apply = (cwd) => report(["plugin", "--apply", "--yes"], cwd);
const answering = (cwd, ...answers) => auditPlugin(cwd, { plugin: { apply: {} }, answers });
const statuses = ({ fixes }) => fixes.map(({ status }) => status);
const subjects = (cwd) => git(cwd, ["log", "--reverse", "--format=%s", "v1.."]).split("\n").filter(Boolean);

describe("proposals", () => {
  test("with nothing to propose, it says why", async () => {
    const cwd = pluginRepository({ "README.md": "See [the guide](guide.md).\n" });
    expect(sectionOf(await apply(cwd), "Fix proposals").lines).toEqual([
      "Nothing to propose.",
      "1 finding: no mechanical fix exists.",
      "1 finding: seen in fewer than 3 recorded audits; --fix does not wait for that.",
    ]);
    expect(subjects(cwd)).toEqual([]);
  });

  test.each([[["--dry-run"]], [["--apply", "--dry-run", "--yes"]], [["--apply"]]])(
    "%j shows the diff and writes nothing",
    async (flags) => {
      const cwd = await recurring();
      const before = [treeOf(cwd), treeOf(join(cwd, ".audit"))];
      const shown = await report(["plugin", ...flags], cwd);
      expect([statuses(shown), shown.stderr]).toEqual([["proposed"], expect.stringContaining("+maxTurns: 20")]);
      expect([treeOf(cwd), treeOf(join(cwd, ".audit"))]).toEqual(before);
    },
  );

  test("Skip stores nothing, and Reject is remembered even without the ledger", async () => {
    const cwd = await recurring({ ".rune/settings.yml": "" });
    expect(statuses(await answering(cwd, "skip"))).toEqual(["skipped"]);
    expect(statuses(await answering(cwd, "reject", "Other", "we read it ourselves"))).toEqual(["rejected"]);
    expect(readText(cwd, ".rune/echoes/meta-qa/MEMORY.md")).toContain(
      "- **suppress_future**: true\n- **rejection_reason**: Other: we read it ourselves",
    );
    expect(sectionOf(await apply(cwd), "Fix proposals").lines.at(-1)).toContain("rejected earlier");

    writeFiles(cwd, { ".audit": null });
    expect(sectionOf(await apply(cwd), "Fix proposals").lines.at(-1)).toContain(
      "rejected in .rune/echoes/meta-qa/MEMORY.md",
    );
    expect(readText(cwd, PRICER)).toBe(PLUGIN[PRICER]);
  });

  test("an unsafe fix is written down, and only a person can approve it", async () => {
    const plugins = [{ name: "shop", source: "./", version: "2.0.0" }];
    const marketplace = JSON.stringify({ name: "stall", owner: { name: "Shop" }, plugins });
    const cwd = await recurring({ [PRICER]: FIXED, ".claude-plugin/marketplace.json": marketplace });
    expect((await apply(cwd)).fixes).toMatchObject([{ rule: "version-mismatch", status: "proposed" }]);
    expect(readText(cwd, `${lastRunFolder(cwd)}/proposals.md`)).toMatch(
      /MEDIUM[^#]*requires_human_review[^#]*Rollback/,
    );
    expect(subjects(cwd)).toEqual([]);
    expect(statuses(await answering(cwd, "apply"))).toEqual(["applied"]);
  });

  test("an ANCHOR section and a security hook get none", async () => {
    const hook = { type: "command", command: "${CLAUDE_PLUGIN_ROOT}/guard.sh" };
    const cwd = pluginRepository({
      [PRICER]: agent("pricer", "maxTurns", "## ANCHOR\n\nRead [the rules](../rules.md).\n"),
      "rules.md": "# Rules\n\nPrices are net.\n",
      "guard.sh": { text: "#!/bin/sh\n# Class: SECURITY\n", mode: 0o755 },
      "hooks/hooks.json": JSON.stringify({ hooks: { preToolUse: [{ hooks: [hook] }] } }),
    });
    commit(cwd, { "rules.md": null, "docs/rules.md": "# Rules\n\nPrices are net.\n" });
    await recordOn(cwd, 1, 2);
    const result = await apply(cwd);
    expect(result.fixes).toEqual([]);
    expect(sectionOf(result, "Fix proposals").lines.join()).toMatch(/ANCHOR section.*security hook/);
  });
});

describe("commits", () => {
  test("each fix gets one with its own file, the user's changes stay theirs, and one undo restores all", async () => {
    const twice = agent("taxer").replace("---\n\n", "disallowed_tools: Bash\n---\n\n");
    const cwd = await recurring({ "agents/taxer.md": twice, "notes.txt": "a\n" });
    writeFiles(cwd, { "staged.txt": "new\n", "notes.txt": "b\n" });
    git(cwd, ["add", "staged.txt"]);
    const before = treeOf(cwd);

    const { findings, changes } = await apply(cwd);
    expect(findings).toEqual([]);
    expect(subjects(cwd)).toEqual([
      "self-audit-fix(prompt): [SA-AGT-001] Rename max_turns to maxTurns",
      "self-audit-fix(prompt): [SA-AGT-002] Rename max_turns to maxTurns",
      "self-audit-fix(prompt): [SA-AGT-003] Rename disallowed_tools to disallowedTools",
    ]);
    expect(git(cwd, ["log", "--reverse", "--format=", "--numstat", "v1.."]).split("\n")).toEqual(
      [PRICER, "agents/taxer.md", "agents/taxer.md"].map((file) => `1\t1\t${file}`),
    );
    expect(git(cwd, ["status", "--porcelain"])).toBe("M notes.txt\nA  staged.txt");
    expect(readText(cwd, `${lastRunFolder(cwd)}/proposals.md`)).toContain("### FIX-003: Rename disallowed_tools");
    expect(readText(cwd, ".audit/echoes/meta-qa/MEMORY.md")).toContain("  - findings_in_dimension: 3\n");

    await cli(["undo", changes.undo, "--yes"], cwd);
    expect(treeOf(cwd)).toEqual(before);
  });

  test.each([["unstaged"], ["staged"]])("a file with %s changes is skipped", async (kind) => {
    const cwd = writeFiles(await recurring(), { [PRICER]: `${PLUGIN[PRICER]}Mine.\n` });
    if (kind === "staged") {
      git(cwd, ["add", PRICER]);
      writeFiles(cwd, PLUGIN);
    }
    expect((await apply(cwd)).fixes).toMatchObject([
      { status: "skipped", reason: expect.stringContaining("uncommitted changes") },
    ]);
    expect(subjects(cwd)).toEqual([]);
  });

  test("none of the repository's programs is run", async () => {
    const cwd = await recurring({ ".gitattributes": "* filter=a=b\n", "notes.txt": "a\n" });
    const witness = tempFolder();
    const script = { text: `#!/bin/sh\ntouch "${witness}/$(basename "$0")"\ncat\n`, mode: 0o755 };
    const hooks = ["pre-commit", "commit-msg", "post-commit", "reference-transaction", "post-index-change"];
    const programs = { "filter.a=b.clean": "clean", "core.fsmonitor": "monitor", "gpg.program": "sign" };
    writeFiles(
      cwd,
      Object.fromEntries([...hooks, ...Object.values(programs)].map((name) => [`.git/hooks/${name}`, script])),
    );
    for (const [key, name] of Object.entries(programs)) git(cwd, ["config", key, join(cwd, ".git/hooks", name)]);
    git(cwd, ["config", "commit.gpgSign", "true"]);
    // An index that looks older than its files makes git read them all again, through their filters.
    utimesSync(join(cwd, ".git/index"), 1, 1);

    expect(statuses(await apply(cwd))).toEqual(["applied"]);
    expect(readdirSync(witness)).toEqual([]);
    git(cwd, ["-c", "commit.gpgSign=false", "commit", "--allow-empty", "-m", "by hand"]);
    expect(readdirSync(witness)).toContain("pre-commit");
  });

  test("line endings are committed as git would", async () => {
    const cwd = await recurring({
      ".gitattributes": "*.md text eol=crlf\n",
      [PRICER]: PLUGIN[PRICER].replaceAll("\n", "\r\n"),
    });
    await apply(cwd);
    expect([git(cwd, ["show", `HEAD:${PRICER}`]), git(cwd, ["status", "--porcelain"])]).toEqual([FIXED.trim(), ""]);
  });

  test("a commit that fails takes its fix back", async () => {
    const cwd = writeFiles(await recurring(), { ".git/refs/heads/main.lock": "" });
    const { fixes, exit } = await apply(cwd);
    expect([exit, fixes[0].reason]).toEqual([1, expect.stringContaining("git could not commit")]);
    expect(git(cwd, ["status", "--porcelain"])).toBe("");
  });

  test("an unfinished merge is refused", async () => {
    const cwd = await recurring();
    writeFiles(cwd, { ".git/MERGE_HEAD": git(cwd, ["rev-parse", "HEAD"]) });
    expect(await cli(["plugin", "--apply", "--yes"], cwd)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("a merge is under way"),
    });
  });

  test("outside git the fix is only written", async () => {
    const cwd = tempFolder(PLUGIN);
    await recordOn(cwd, 1, 2);
    expect((await apply(cwd)).notes).toContain("Nothing was committed: this is not a git repository.");
    expect(readText(cwd, PRICER)).toBe(FIXED);
  });
});

describe("guards", () => {
  test("during a run proposals are deferred, once each, until the next --apply", async () => {
    const deferred = ".rune/echoes/meta-qa/deferred-proposals.md";
    const cwd = writeFiles(await recurring({ ".rune/settings.yml": "" }), { [ACTIVE]: "" });
    await apply(cwd);
    expect(statuses(await apply(cwd))).toEqual(["deferred"]);
    expect([readText(cwd, deferred).match(/### FIX/g).length, subjects(cwd)]).toEqual([1, []]);

    expect(statuses(await apply(writeFiles(cwd, { [ACTIVE]: null })))).toEqual(["applied"]);
    expect(existsSync(join(cwd, deferred))).toBe(false);
  });

  test.each([[["plugin", "--apply"]], [["plugin", "--fix", "--unsafe"]], [["--fix"]]])(
    "%j leaves the self-audit's own files to a person",
    async (args) => {
      const cwd = await recurring({ "agents/meta-qa/linter.md": agent("linter") });
      const { findings } = await report([...args, "--yes"], cwd);
      expect(findings).toMatchObject([
        { file: "agents/meta-qa/linter.md", tags: expect.arrayContaining(["self-referential"]) },
      ]);
      expect(readText(cwd, PRICER)).toBe(FIXED);
    },
  );

  test("--fix defers during a run", async () => {
    const cwd = pluginRepository({ [ACTIVE]: "" });
    expect(statuses(await report(["plugin", "--fix", "--yes"], cwd))).toEqual(["deferred"]);
    expect(sectionOf(await report(["--fix", "--yes"], cwd), "Fixes held back").lines).toEqual([
      `${PRICER}: a pipeline run is under way`,
    ]);
    expect(readText(cwd, PRICER)).toBe(PLUGIN[PRICER]);
  });
});

describe("the next audit's verdict", () => {
  test.each([
    ["EFFECTIVE", () => {}],
    ["NO_CHANGE", (cwd) => commit(cwd, PLUGIN)],
    ["REVERTED", (cwd) => git(cwd, ["revert", "--no-edit", "HEAD"])],
    ["REVERTED", (cwd) => git(cwd, ["reset", "--hard", "v1"])],
  ])("is %s", async (verdict, change) => {
    const cwd = await recurring();
    await apply(cwd);
    change(cwd);
    const next = await report(["plugin"], cwd);
    expect(sectionOf(next, "Fix effectiveness").rows.map(([word]) => word)).toEqual([verdict]);
    expect(next.exit).toBe(0);
  });

  test("raises a regression, etches it, and lists what is new elsewhere", async () => {
    const cwd = await recurring();
    await apply(cwd);
    const fix = git(cwd, ["rev-parse", "--short=12", "HEAD"]);
    commit(cwd, { ...PLUGIN, "agents/taxer.md": agent("taxer"), "README.md": "See [the guide](guide.md).\n" });

    const next = await report(["plugin", "--record"], cwd);
    expect(next.exit).toBe(1);
    expect(next.findings.find(({ rule }) => rule === "fix-regression")).toMatchObject({
      help: expect.stringContaining(`git revert ${fix}`),
      evidence: [{ kind: "commit" }, { ref: "README.md:1" }],
    });
    expect(next.check("applied-fixes").metrics).toEqual({ effectiveness: 0 });
    expect(readText(cwd, ".audit/echoes/meta-qa/MEMORY.md")).toMatch(/layer\*\*: etched[^#]*verdict\*\*: REGRESSION/);
    expect(readText(cwd, `${lastRunFolder(cwd)}/SELF-AUDIT-REPORT.md`)).toContain("## Regression Alerts");
  });

  test("is not given by an audit that left the dimension out", async () => {
    const cwd = await recurring();
    await apply(cwd);
    expect(sectionOf(await report(["plugin", "--dimension", "hook"], cwd), "Fix effectiveness")).toBeUndefined();
  });
});
