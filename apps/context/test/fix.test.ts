import { chmodSync, existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { audit } from "../../../apps/suite/src/index.ts";
import { cli, report } from "../../../test/support/cli.ts";
import { contextualizer, FOLDER, navigator, reviewState, STALE } from "../../../test/support/contextualizer.ts";
import { readJson, readText, tempFolder, tempRepository, treeOf } from "../../../test/support/files.ts";
import { scriptedPrompter } from "../../../test/support/prompter.ts";

const STATE = `${FOLDER}/research/review-state.json`;
const stale = (changes = {}) => tempRepository([contextualizer({ ...STALE, ...changes })]);
const fix = (project, ...flags) => report(["context", "--fix", "--yes", ...flags], project);
const statuses = ({ fixes }) => fixes.map(({ rule, status }) => `${rule} ${status}`).sort();

function fixWith(project, ...answers) {
  const prompter = scriptedPrompter(...answers);
  const options = {
    workflow: "context",
    cwd: project,
    now: new Date("2026-12-25"),
    env: process.env,
    prompter,
    fix: {},
  };
  return audit(options).then((result) => ({ ...result, asked: prompter.asked }));
}

test("--yes writes the safe fix and its records, settles, and is undone byte for byte", async () => {
  const project = stale({
    "research/.engine-stats.json": '{\n\t"sessions": [\n\t\t{ "at": "then" }\n\t],\n\t"x": 1.0\n}',
  });
  const before = treeOf(project);
  const result = await fix(project);
  expect(statuses(result)).toEqual(["review-state-stale applied", "stale-date skipped"]);
  expect(result).toMatchObject({ exit: 0, findings: [{ rule: "stale-date" }], changes: { changed: 3, snapshots: 2 } });
  expect(result.stderr).toContain(`audit undo ${result.changes.undo}`);
  expect(readText(project, STATE)).toBe(reviewState("stale", "2026-04-02T14:00:00Z"));

  const stats = readText(project, `${FOLDER}/research/.engine-stats.json`);
  expect(stats).toMatch(/^\{\n\t"sessions": \[\n\t\t\{ "at": "then" \},\n\t\t\{\n.*\n\t\],\n\t"x": 1\.0\n\}$/s);
  const { session_id, session_type } = JSON.parse(stats).sessions[1];
  expect([session_id, session_type]).toEqual([expect.stringMatching(/^2026-12-25T00-00-00Z-\w{4}$/), "SELF-AUDIT"]);
  expect(readdirSync(`${project}/${FOLDER}/research/sessions`)).toEqual([`${session_id}.json`]);

  const after = treeOf(project);
  expect((await fix(project)).changes).toBeUndefined();
  expect(treeOf(project)).toEqual(after);
  expect((await cli(["undo", result.changes.undo, "--yes"], project)).exit).toBe(0);
  expect(treeOf(project)).toEqual(before);
});

test("--unsafe adds the date and the catalog row, and a missing ledger is created", async () => {
  const project = stale({
    "SKILL.md": navigator({ row: "Mooring fees and permits." }),
    "research/review-state.json": null,
  });
  expect((await fix(project, "--unsafe")).findings).toEqual([]);
  expect(readText(project, `${FOLDER}/SKILL.md`)).toContain("| Tide tables list high and low water");
  expect(readJson(project, STATE)).toEqual({ schema_version: 1, review_state: "stale", reviewed_at: null });
});

test.each([[["--fix"]], [["--fix", "--yes", "--dry-run", "--record"]]])(
  "%j shows the diff and writes nothing",
  async (flags) => {
    const project = stale();
    const before = treeOf(project);
    expect((await cli(["context", ...flags], project)).stderr).toContain('+  "review_state": "stale",');
    expect([treeOf(project), existsSync(`${project}/.audit`)]).toEqual([before, false]);
  },
);

test.each([
  [null, "verify.sh is missing"],
  [
    'echo "  [FAIL] bijection"; echo Failed: 1; exit 1',
    "verify.sh failed on the sandbox copy (exit 1): [FAIL] bijection",
  ],
  ["! grep -q stale research/review-state.json", "verify.sh failed"],
])("with verify.sh as %j nothing is written", async (script, reason) => {
  const project = stale({ "verify.sh": script });
  const before = treeOf(project);
  const result = await fix(project, "--unsafe");
  expect(result).toMatchObject({
    exit: 1,
    fixes: [{ status: "refused", reason: expect.stringContaining(reason) }, { status: "refused" }],
  });
  expect(treeOf(project)).toEqual(before);
});

test("verify.sh gets a whole copy, a clean environment and a time limit", async () => {
  const script =
    'test -z "$CTX_ROOT$SECRET" && test -f research/source-paths.json && test "${PWD##*/}" = tide-context && rm -r references "$HOME"';
  const project = stale({ "verify.sh": script });
  const home = tempFolder({ keep: "" });
  const result = await report(["context", "--fix", "--yes"], project, {
    home,
    env: { CTX_ROOT: project, SECRET: "s" },
  });
  expect([statuses(result)[0], existsSync(`${project}/${FOLDER}/references`), existsSync(home)]).toEqual([
    "review-state-stale applied",
    true,
    true,
  ]);

  const slow = await audit({
    workflow: "context",
    cwd: stale({ "verify.sh": "sleep 600 & wait" }),
    fix: { yes: true },
    context: { verifyTimeoutMs: 100 },
  });
  expect(slow.fixes.at(-1).reason).toBe("verify.sh did not finish within 0.1 s");
});

test("a bash in the audited folder is not the one that is started", async () => {
  const project = stale({ bash: "#!/bin/sh\nexit 0\n", "verify.sh": "exit 1" });
  chmodSync(`${project}/${FOLDER}/bash`, 0o755);
  const { fixes } = await report(["context", "--fix", "--yes"], project, { env: { PATH: `.:${process.env.PATH}` } });
  expect(fixes.at(-1).reason).toBe("verify.sh failed on the sandbox copy (exit 1)");
});

function watched() {
  const marker = `${tempFolder()}/ran`;
  return { project: stale({ "verify.sh": `touch ${marker}` }), hasRun: () => existsSync(marker) };
}

const NOTICE = `Approving this change runs ${FOLDER}/verify.sh`;

test.each([
  ["context", false, false],
  ["context --fix", true, false],
  ["context --fix --dry-run", true, false],
  ["context --fix --yes --dry-run", true, false],
  ["--fix", true, false],
  ["context --fix --yes", true, true],
])("audit %s: the diff names verify.sh: %s; it runs: %s", async (command, isNamed, runs) => {
  const { project, hasRun } = watched();
  const { stderr } = await cli(command.split(" "), project);
  expect([stderr.includes(NOTICE), hasRun()]).toEqual([isNamed, runs]);
});

test("a bare --fix --yes runs no script, and says how to approve it", async () => {
  const { project, hasRun } = watched();
  const before = treeOf(project);
  const { fixes } = await report(["--fix", "--yes", "--unsafe"], project);
  const reason = `approving would run ${FOLDER}/verify.sh; see the diff with audit context --fix`;
  expect(fixes).toMatchObject([
    { status: "skipped", reason },
    { status: "skipped", reason },
  ]);
  expect([hasRun(), treeOf(project)]).toEqual([false, before]);
});

test.each([
  [["deferred"], false],
  [["rejected", "No"], false],
  [["approved"], true],
])("the question names verify.sh, and after %j it has run: %s", async ([verdict, ...rest], runs) => {
  const { project, hasRun } = watched();
  const whileAsking = () => (hasRun() ? expect.unreachable("it ran before the answer") : verdict);
  const { asked } = await fixWith(project, "y", whileAsking, ...rest);
  expect(asked[1]).toContain(`Run ${FOLDER}/verify.sh`);
  expect(hasRun()).toBe(runs);
});

test("a malformed log is left alone, and the fix goes ahead", async () => {
  const project = stale({ "research/.engine-stats.json": "{ broken" });
  expect((await fix(project)).notes).toEqual([expect.stringContaining(".engine-stats.json was left without an entry")]);
  expect([readText(project, `${FOLDER}/research/.engine-stats.json`), readJson(project, STATE).review_state]).toEqual([
    "{ broken",
    "stale",
  ]);
});

test.each([
  [["n"], "skipped"],
  [["y", "deferred"], "deferred"],
])("answering %j changes nothing", async (answers, status) => {
  const project = stale({ "SKILL.md": navigator({ map: "- **Berths** → `berths`" }) });
  const before = treeOf(project);
  const result = await fixWith(project, ...answers);
  expect(result.asked[0]).toContain("Found 3 findings — 2 auto-fixable, 1 need judgment.");
  expect(result.fixes).toMatchObject([{ status }, { status }]);
  expect([treeOf(project), existsSync(`${project}/.audit`)]).toEqual([before, false]);
});

test("select drafts only what is picked", async () => {
  const result = await fixWith(stale(), "select", (choices) => [choices[0].value], "approved");
  expect(statuses(result)).toEqual(["review-state-stale skipped", "stale-date applied"]);
});

test("a rejection is logged, and its findings do not return", async () => {
  const project = stale();
  await fixWith(project, "y", "rejected", "The date is historical");
  expect(readJson(project, `${FOLDER}/research/.rejection-log.json`).entries).toMatchObject([
    {
      ts: "2026-12-25T00:00:00Z",
      category: "stale-citation",
      reference: "references/tide-tables.md",
      rationale: "The date is historical",
    },
    { category: "other", reference: "research/review-state.json" },
  ]);
  expect(readText(project, STATE)).toBe(STALE["research/review-state.json"]);
  expect(await report(["context"], project)).toMatchObject({
    findings: [],
    notes: [expect.stringContaining("2 findings hidden")],
  });
});

test("with nothing fixable there is no question", async () => {
  const project = tempFolder(contextualizer({ "SKILL.md": navigator({ map: "- **Berths** → `berths`" }) }));
  expect((await fixWith(project)).asked).toEqual([]);
});
