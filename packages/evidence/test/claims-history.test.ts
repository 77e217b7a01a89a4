import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parseMarkdown } from "@audit/markdown";
import { findGitHubCli } from "@audit/net";
import { describe, expect, test } from "vitest";
import { commit, git, readText, tempFolder, tempRepository } from "../../../test/support/files.ts";
import { standInGh } from "../../../test/support/gh.ts";
import { CODE, REFACTOR } from "../../../test/support/memories.ts";
import { tally, verifyClaims, verifyText } from "../src/index.ts";

const written = new Date("2026-01-20");
const verdictsOf = ({ claims }) => claims.map(({ verdict }) => verdict);
const verifyFile = (repository, name) =>
  verifyClaims([{ document: parseMarkdown(readText(repository, name), join(repository, name)) }], { repository });

describe("when a claim was written", () => {
  const CLAIM = "Berths are listed in `src/berths.ts` for the pilots.\n";

  test("a path that was already gone when the text named it is likely stale", async () => {
    const { claims } = await verifyFile(tempRepository([CODE, REFACTOR, { "NOTES.md": CLAIM }]), "NOTES.md");
    expect(claims).toMatchObject([{ verdict: "STALE", defect: "deleted-path", confidence: "likely" }]);
  });

  test("the date survives a renamed file and a touched-up sentence", async () => {
    const history = [
      { ...CODE, "OLD.md": CLAIM },
      REFACTOR,
      { "OLD.md": null, "NOTES.md": CLAIM },
      { "NOTES.md": `# Notes\n\n- ${CLAIM.replace("the pilots", "all pilots")}` },
    ];
    expect(verdictsOf(await verifyFile(tempRepository(history), "NOTES.md"))).toEqual(["STALE"]);
  });

  test("a sentence that gains a word of change is new", async () => {
    const history = [
      { ...CODE, "NOTES.md": CLAIM },
      { ...REFACTOR, "NOTES.md": CLAIM.replace("pilots", "pilots, until it got retired") },
    ];
    expect(verdictsOf(await verifyFile(tempRepository(history), "NOTES.md"))).toEqual(["NOT-CHECKABLE"]);
  });
});

test("a path inside the author's checkout keeps its prefix", async () => {
  const repository = tempRepository([CODE, REFACTOR]);
  const prefix = `/Users/me/${basename(repository)}/`;
  const { claims } = await verifyText(`\`${prefix}src/tides.ts\``, { repository, written });
  expect(claims[0].correction.text).toBe(`${prefix}src/water/tides.ts`);
});

describe("commits, branches and pull requests", () => {
  const repository = tempRepository([CODE]);
  const cache = commit(repository, { "cache.ts": "1" }, "2026-01-11T00:00Z", "Add a cache");
  const kept = commit(repository, { "log.ts": "1" }, "2026-01-12T00:00Z", "Add a log");
  commit(repository, { "cache.ts": null }, "2026-02-01T00:00Z", 'Revert "Add a cache"');
  commit(repository, {}, "2026-02-02T00:00Z", "Merge pull request #12 from example/feat/tides");
  commit(repository, {}, "2026-02-03T00:00Z", "Round heights (#13)");
  git(repository, ["branch", "fix/gate"]);

  test.each([
    [`Caching is in commit ${cache.slice(0, 8)}.`, "STALE"],
    [`Logging is in commit ${kept.slice(0, 8)}.`, "CONFIRMED"],
    ["It is in commit 0a1b2c3.", "NOT-CHECKABLE"],
    ["The branch `feat/tides` is not merged yet.", "STALE"],
    ["The branch `fix/gate` is not merged yet.", "CONFIRMED"],
    ["Work is on branch `gone`.", "NOT-CHECKABLE"],
    ["PR #12 is still open.", "STALE"],
    ["#13 is awaiting review.", "STALE"],
    ["PR #13 was merged.", "CONFIRMED"],
    ["other/project#12 is still open.", "NEEDS-gh"],
  ])("%j is %s", async (text, verdict) => {
    expect(verdictsOf(await verifyText(text, { repository, written }))).toEqual([verdict]);
  });

  test("gh is asked only online, and a missing tool is counted apart from a check not attempted", async () => {
    const text = "PR #20 is open. Issue #21 is open. PR #22 is merged. See SHOP-7. The error rate is 2%.";
    const stand = standInGh({
      "pr 20": { state: "CLOSED" },
      "issue 21": { state: "OPEN" },
      "pr 22": { state: "MERGED" },
    });
    const offline = await verifyText(text, { repository, gh: findGitHubCli(stand) });
    expect(stand.calls()).toEqual([]);
    expect(tally(offline.claims)).toMatchObject({
      metrics: { notAttempted: 3, needsTool: 2 },
      followUps: [
        expect.stringContaining("NEEDS-tracker"),
        expect.stringContaining("NEEDS-telemetry"),
        expect.stringContaining("--online"),
      ],
    });
    const online = await verifyText(text, { repository, gh: findGitHubCli(stand), online: true });
    expect(verdictsOf(online)).toEqual(["STALE", "CONFIRMED", "CONFIRMED", "NEEDS-tracker", "NEEDS-telemetry"]);
  });

  test("a gh that is logged out is a missing tool, with its error", async () => {
    const gh = findGitHubCli(standInGh({ "pr 20": "run gh auth login" }));
    const { claims } = await verifyText("PR #20 is open.", { repository, gh, online: true });
    expect(claims).toMatchObject([{ verdict: "NEEDS-gh", reason: "run gh auth login" }]);
  });
});

test.each([
  ["2026-03-01", "We removed `runQueue()`.", "STALE"],
  ["2026-01-01", "We removed `runQueue()`.", "NOT-CHECKABLE"],
  ["2026-03-01", "We removed `runQueue()` from the start-up path.", "NOT-CHECKABLE"],
])("with no repository, a note of %s that says %j makes an older claim %s", async (date, text, verdict) => {
  const sources = [
    { document: parseMarkdown("Jobs start in `runQueue()`.", "/m/jobs.md"), written },
    { document: parseMarkdown(text, "/m/cleanup.md"), written: new Date(date) },
  ];
  expect(verdictsOf(await verifyClaims(sources, { repository: undefined, newerOverrules: true }))[0]).toBe(verdict);
});

describe("an incomplete history gives a note, and no false STALE", () => {
  const TEXT = "See `src/berths.ts`, `BERTHS_OPEN`, `openGate()` and `npm run lint:all`.";
  const origin = () =>
    tempRepository([
      { ...CODE, "src/harbour.ts": "const BERTHS_OPEN = 1;\n" },
      { ...REFACTOR, "src/harbour.ts": CODE["src/harbour.ts"] },
    ]);
  const clone = (...flags) => {
    const [source, folder] = [origin(), tempFolder()];
    git(source, ["config", "uploadpack.allowFilter", "true"]);
    git(folder, ["clone", "--quiet", ...flags, `file://${source}`, "."]);
    return folder;
  };

  test("a whole one decides them all", async () => {
    const result = await verifyText(TEXT, { repository: origin(), written });
    expect([verdictsOf(result), result.notes]).toEqual([["STALE", "STALE", "CONFIRMED", "STALE"], []]);
  });

  test.each([
    [
      "no git",
      () => {
        const folder = origin();
        rmSync(join(folder, ".git"), { recursive: true });
        return folder;
      },
      /not in a git repository/,
      "NOT-CHECKABLE",
    ],
    ["a shallow clone", () => clone("--depth=1"), /shallow/, "NOT-CHECKABLE"],
    ["missing blobs", () => clone("--filter=blob:none"), /lacks old versions/, "STALE"],
  ])("%s", async (_name, make, note, deletion) => {
    const result = await verifyText(TEXT, { repository: make(), written });
    // The manifest alone shows that there is no such script.
    expect(verdictsOf(result)).toEqual([deletion, "NOT-CHECKABLE", "CONFIRMED", "STALE"]);
    expect(result.notes).toEqual([expect.stringMatching(note)]);
  });

  test("a sparse checkout", async () => {
    const repository = tempRepository([
      { "a.ts": "function openGate() {}\n", "lib/b.ts": "" },
      { "a.ts": "", "lib/b.ts": "function openGate() {}\n" },
    ]);
    git(repository, ["sparse-checkout", "set", "other"]);
    const { claims } = await verifyText("`openGate()` is in `lib/b.ts`.", { repository, written });
    expect(claims.map(({ because }) => because)).toEqual(["out-of-sight", "out-of-sight"]);
  });
});

test("reports its progress, and finishes every task", async () => {
  const tasks = [];
  const progress = (label, total) => {
    const task = { label, total, done: 0, isFinished: false };
    tasks.push(task);
    return {
      advance: (steps = 1) => {
        task.done += steps;
      },
      finish: () => {
        task.isFinished = true;
      },
    };
  };
  await verifyText("`predictDepth()` is in `src/tides.ts`.", {
    repository: tempRepository([CODE, REFACTOR]),
    written,
    progress,
  });
  expect(tasks.map(({ label }) => label)).toEqual(["Checking claims"]);
  expect(tasks.filter(({ total, done, isFinished }) => done !== total || !isFinished)).toEqual([]);
});
