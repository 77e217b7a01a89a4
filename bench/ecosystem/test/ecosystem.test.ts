import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { git, readJson, readText, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { readRepositories } from "../data.ts";
import { readRecords } from "../record.ts";

const BIN = resolve("apps/cli/dist/audit.js");
let main = "";
beforeAll(() => {
  main = join(tempFolder(), "main.mjs");
  const banner = { js: 'import { createRequire as load } from "node:module"; const require = load(import.meta.url);' };
  const settings = { bundle: true, platform: "node", format: "esm", mainFields: ["module", "main"], banner };
  buildSync({ entryPoints: ["bench/ecosystem/main.ts"], outfile: main, ...settings });
});

const skill = (...pages) => ({
  "skills/tides/SKILL.md": `---\nname: tides\ndescription: Reads tide tables.\n---\n\nStart at the harbour.\n\n${pages.map((page) => `Read [${page}](references/${page}).\n`).join("")}`,
  "skills/tides/references/index.md": "# Index\n",
});

/** Invented repositories, each pinned to its first commit. `place` is where its bare clone goes, if it has one. */
function ecosystem(repositories) {
  const folder = tempFolder();
  const list = repositories.map(({ name, history, set = "tuned", kind, place }) => {
    const origin = tempRepository(history);
    if (place) git(folder, ["clone", "--quiet", "--bare", origin, join("clones", place)]);
    const url = pathToFileURL(place ? join(folder, "nowhere") : origin).href;
    return { name, commit: git(origin, ["rev-parse", "v1"]), set, kind, url };
  });
  writeFiles(folder, { "list.json": JSON.stringify(list) });
  const run = (...args) =>
    spawnSync(process.execPath, [main, "--list", "list.json", "--cache", "cache", "--bin", BIN, ...args], {
      cwd: folder,
      env: { ...process.env, AUDIT_CLONES: "clones", ANTHROPIC_API_KEY: "invented" },
      encoding: "utf8",
    });
  return { folder, run };
}

const otherBuild = (source) => join(tempFolder({ "audit.mjs": source }), "audit.mjs");

test("audits the pinned commit, from either layout of clones or by cloning", () => {
  const { run } = ecosystem([
    { name: "quay/one", history: [skill("ebb.md"), skill()], place: "quay+one" },
    { name: "quay/two", history: [skill("ebb.md", "flood.md")], place: "quay+two/repo" },
    { name: "quay/three", history: [skill("neap.md")] },
  ]);
  expect(run()).toMatchObject({ status: 0, stdout: "missing-link-target: 4 in 3\ntotal: 4\n" });
});

test("names a repository that it cannot get, and audits the rest", () => {
  const { folder, run } = ecosystem([
    { name: "quay/gone", history: [skill()], place: "quay+gone" },
    { name: "quay/here", history: [skill("ebb.md")] },
  ]);
  rmSync(join(folder, "clones"), { recursive: true });
  const { status, stdout, stderr } = run();
  expect(stderr).toContain("quay/gone: git clone failed");
  expect([status, stdout]).toEqual([2, "missing-link-target: 1 in 1\ntotal: 1\n"]);
});

test.each([
  ["chart.png", 0, "0 found"],
  ["chart.md", 2, "lacks the text of skills/tides/references/chart.md"],
])("a partial clone without %s gives no false finding", (name, status, message) => {
  const path = `skills/tides/references/${name}`;
  const history = [{ ...skill(name), [path]: "chart" }];
  const { folder, run } = ecosystem([{ name: "quay/one", history, place: "quay+one" }]);
  const clone = join(folder, "clones/quay+one");
  const blob = git(clone, ["rev-parse", `HEAD:${path}`]);
  rmSync(join(clone, "objects", blob.slice(0, 2), blob.slice(2)));
  expect(run()).toMatchObject({ status, stdout: "total: 0\n", stderr: expect.stringContaining(message) });
});

test("runs no hook or filter of a clone", () => {
  const history = [{ ...skill("ebb.md"), ".gitattributes": "* filter=mark\n" }];
  const { folder, run } = ecosystem([{ name: "quay/one", history, place: "quay+one" }]);
  const clone = join(folder, "clones/quay+one");
  const mark = `touch ${folder}/ran`;
  writeFiles(clone, { "hooks/post-checkout": { text: `#!/bin/sh\n${mark}\n`, mode: 0o755 } });
  for (const key of ["filter.mark.smudge", "core.fsmonitor"]) git(clone, ["config", key, mark]);
  expect(run().stdout).toContain("total: 1");
  expect(existsSync(join(folder, "ran"))).toBe(false);
  // The same clone does run them when it is checked out in the usual way.
  execFileSync("git", ["worktree", "add", "--quiet", "--detach", join(folder, "usual")], { cwd: clone, stdio: "pipe" });
  expect(existsSync(join(folder, "ran"))).toBe(true);
});

test("gives the audit an empty home, a fixed day and no other variable", () => {
  const { run } = ecosystem([{ name: "quay/one", history: [skill()] }]);
  const bin = otherBuild(`import { readdirSync } from "node:fs";
    console.error(process.argv.slice(2).join(" "), process.env.ANTHROPIC_API_KEY, readdirSync(process.env.HOME), process.env.HOME);`);
  const { status, stderr } = run("--bin", bin);
  expect(status).toBe(2);
  expect(stderr).toMatch(/--format json --now \d{4}-\d\d-\d\d undefined \[\] .*audit-home-/);
});

test("shows what was gained and lost against another build", () => {
  const { run } = ecosystem([{ name: "quay/one", history: [skill("ebb.md")] }]);
  const findings = [{ rule: "old-rule", file: "a.md", line: 2, message: "Old", fingerprint: "0" }];
  const other = otherBuild(`console.log(${JSON.stringify(JSON.stringify({ root: "/", audits: [], findings }))})`);
  expect(run("diff", other).stdout).toMatch(
    /^\+ quay\/one skills\/tides\/SKILL.md:8 \[missing-link-target\].*\n- quay\/one a.md:2 \[old-rule\] Old\n1 gained, 1 lost\n$/,
  );
  expect(run("diff", BIN).stdout).toBe("0 gained, 0 lost\n");
});

test("draws a seeded, capped sample with context, and writes labels to fill in", () => {
  const pages = Array.from({ length: 30 }, (_, index) => `port-${index}.md`);
  const { folder, run } = ecosystem([
    { name: "quay/large", history: [skill(...pages)] },
    { name: "quay/small", history: [skill("ebb.md")], set: "held-out" },
  ]);
  const first = run("sample", "--labels", "labels.json").stdout;
  expect(first).toContain("11 drawn from 31");
  expect(run("sample").stdout).toBe(first);
  expect(run("sample", "--seed", "2").stdout.split("drawn")[0]).not.toBe(first.split("drawn")[0]);
  expect(run("sample", "--size", "3").stdout).toContain("3 drawn from 31");

  const heldOut = run("sample", "--held-out").stdout;
  expect(heldOut).toContain("6 | Start at the harbour.\n    7 | \n  > 8 | Read [ebb.md]");
  expect(heldOut).toContain("1 drawn from 1");

  const written = readText(folder, "labels.json");
  expect(readJson(folder, "labels.json").labels).toHaveLength(11);
  expect(written).not.toContain("ebb.md");
  expect(run("sample", "--held-out", "--labels", "labels.json").status).toBe(2);
  expect(readText(folder, "labels.json")).toBe(written);
  expect(run("score", "labels.json")).toMatchObject({ status: 2, stderr: expect.stringMatching(/labels.json.*real/) });
});

test("draws half from code repositories, and does not fill a short half from the other", () => {
  const { folder, run } = ecosystem([
    { name: "quay/app", history: [skill("ebb.md")], set: "held-out", kind: "code" },
    { name: "quay/skills", history: [skill("a.md", "b.md", "c.md")], set: "held-out", kind: "collection" },
    { name: "quay/old", history: [skill()] },
  ]);
  const { stdout } = run("sample", "--held-out", "--half-code", "--size", "4", "--labels", "labels.json");
  expect(stdout).toContain("code: 1 drawn from 1, with seed 1\ncollection: 2 drawn from 3, with seed 1");
  const { labels } = readJson(folder, "labels.json");
  expect(labels.map(({ repository }) => repository)).toEqual(["quay/app", "quay/skills", "quay/skills"]);
  expect(stdout).toContain(`${labels[0].severity}, ${labels[0].fingerprint}`);
  expect(run("sample", "--half-code")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("kind of quay/old"),
  });
});

/** `{ "high real": 2 }` is two real findings of high severity. */
function labelFile(counts, rule = "a-rule") {
  const labels = Object.entries(counts)
    .flatMap(([kind, count]) => Array(count).fill(kind.split(" ")))
    .map(([severity, label], index) => ({
      ...{ repository: "quay/one", fingerprint: `${rule} ${index}`, rule, severity, file: "a.md", line: 1 },
      ...{ label, reason: "Invented." },
    }));
  return JSON.stringify({ labelling: "model-labelled", labels });
}

test.each([
  [
    { "high real": 18, "critical real": 1, "high style": 1, "low style": 75, "medium false": 5 },
    0,
    /19 of 20.*met\n.*5 of 100.*met/,
  ],
  [{ "high real": 18, "critical style": 1, "medium real": 81 }, 1, /18 of 19.*missed\n.*0 of 100.*met/],
  [{ "high real": 94, "low false": 6 }, 1, /94 of 94.*met\n.*6 of 100.*missed/],
  [{ "high real": 90, "high style": 10 }, 1, /90\.0% \(95% interval 82\.6% to 94\.5%\)/],
  [{ "medium real": 10 }, 1, /none labelled.*missed/],
])("scores %j against both bars", (counts, status, lines) => {
  const { folder, run } = ecosystem([]);
  writeFiles(folder, { "labels.json": labelFile(counts) });
  expect(run("score", "labels.json")).toMatchObject({ status, stdout: expect.stringMatching(lines) });
});

test("a rule's record adds up every sample, and takes a finding's later label", () => {
  const folder = tempFolder({
    "sample-8.json": labelFile({ "low false": 1 }, "b-rule"),
    "sample-9.json": labelFile({ "high real": 3, "high false": 2 }),
    "sample-10.json": labelFile({ "high style": 1 }),
  });
  expect(Object.fromEntries(readRecords(folder))).toEqual({
    "a-rule": { labelled: 5, real: 2, harmless: 1, false: 2 },
    "b-rule": { labelled: 1, real: 0, harmless: 0, false: 1 },
  });
  writeFiles(folder, { "sample-11.json": labelFile({ "high unsure": 1 }) });
  expect(() => readRecords(folder)).toThrow(/sample-11.json.*real/);
});

test("the list is valid, and a short commit id is refused", () => {
  expect(readRepositories("bench/ecosystem/repositories.json").length).toBeGreaterThan(10);
  const folder = tempFolder({ "list.json": '[{ "name": "quay/one", "commit": "abc1234", "set": "tuned" }]' });
  expect(() => readRepositories(join(folder, "list.json"))).toThrow(/list.json.*full commit id/);
});
