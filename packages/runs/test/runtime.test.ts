import { describe, expect, test } from "vitest";
import { commit, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { attempts, pipeline, resolutions, runId, task, tome, verdict } from "../../../test/support/pipeline.ts";
import { pipelineChecks, trendOf } from "../src/index.ts";
import { analyse } from "./support.ts";

const WINDOW = { started_at: "2026-06-01T09:00:00Z", completed_at: "2026-06-01T10:00:00Z" };
const severities = (findings) => findings.map(({ severity }) => severity);
const repositoryWith = (history, ...runs) => writeFiles(tempRepository(history), pipeline(...runs));

/** A review by one agent, of which the first `wrong` findings were false. */
function reviewed(total, wrong) {
  const ids = Array.from({ length: total }, (_, index) => `SEC-${index}`);
  const outcomes = Object.fromEntries(ids.map((id, index) => [id, index < wrong ? "FALSE_POSITIVE" : "FIXED"]));
  return { files: { "tome.md": tome(...ids.map((id) => ({ id }))), "resolution-report.md": resolutions(outcomes) } };
}

const ownRules = pipelineChecks.filter(({ always }) => !always).flatMap(({ rules }) => rules);
test.each(ownRules)("the example of $id", async ({ id, example }) => {
  expect((await analyse(example.bad[0])).of(id)).not.toEqual([]);
  expect((await analyse(example.good[0])).of(id)).toEqual([]);
});

describe("missing data", () => {
  test("a dimension with nothing to judge has no score", async () => {
    const { audit, findings, metrics, section } = await analyse(pipeline({}), {
      dimensions: ["hallucination", "effectiveness", "convergence"],
    });
    expect(findings).toEqual([]);
    expect(audit.checks.slice(0, 3)).toMatchObject(Array(3).fill({ status: "n/a" }));
    expect(audit.checks.some((check) => check.metrics)).toBe(false);
    expect(new Set(Object.values({ ...metrics.convergence, ...metrics.hallucination }))).toEqual(new Set([null]));
    expect(section("Unable to verify").rows).toContainEqual([
      "noisy-agent",
      "0 of 1",
      "a review with its resolution report",
    ]);
  });

  test("a dimension in which only some rules had data does not pass, and has no score", async () => {
    const project = pipeline({ files: { "tome.md": reviewed(10, 0).files["tome.md"] } });
    const row = (await analyse(project)).check("effectiveness");
    expect(row).toMatchObject({ status: "warn", unchecked: [{ rules: ["noisy-agent"] }] });
    expect(row.metrics.score).toBeUndefined();
    const without = (await analyse(project, { disabled: ["noisy-agent"] })).check("effectiveness");
    expect(without).toMatchObject({ status: "pass", metrics: { score: 100 } });
  });

  test("a review that was never resolved has no false-positive rate, and does not dilute one", async () => {
    const unresolved = { files: { "tome.md": reviewed(10, 0).files["tome.md"] } };
    expect((await analyse(pipeline(unresolved))).metrics.agents["ward-sentinel"]).toEqual({
      ...{ total_findings: 10, false_positives: null, false_positive_rate: null },
      ...{ unique_findings: 10, unique_rate: 1, findings_per_minute: null },
    });
    expect(
      (await analyse(pipeline(unresolved, reviewed(4, 2)))).metrics.agents["ward-sentinel"].false_positive_rate,
    ).toBe(0.5);
  });
});

describe("hallucination", () => {
  test("a task is proven by its report, or by a commit to its files during the run", async () => {
    const changes = "| File | Action |\n|-|-|\n| src/cart.ts | edit |";
    const files = {
      "tasks/task-1.md": task(1, "DONE", "smith-1", changes),
      "tasks/task-2.md": task(2, "VERIFIED", "smith-1", "14 tests passed"),
      "tasks/task-3.md": task(3, "DONE", "smith-1", changes.replace("cart", "tax")),
    };
    const project = tempRepository([{ "README.md": "" }]);
    commit(project, { "src/cart.ts": "" }, "2026-06-01T09:30:00Z");
    const { of } = await analyse(writeFiles(project, pipeline({ ...WINDOW, files })));
    expect(of("unproven-completion")).toMatchObject([{ subject: "3", severity: "medium", line: 4 }]);
  });

  test("a run with no proof and no commit at all is critical", async () => {
    const { of } = await analyse(
      repositoryWith([{ a: "" }], { ...WINDOW, files: { "tasks/task-1.md": task(1, "DONE") } }),
    );
    expect(severities(of("unproven-completion"))).toEqual(["high"]);
  });

  test("an absent file under tmp/ counts only when a later phase uses it", async () => {
    const inRun = (name) => ({ artifact: `tmp/arc/${runId(0)}/${name}` });
    const phases = {
      forge: inRun("plan.md"),
      inspect: inRun("gaps.md"),
      work: inRun("notes.md"),
      ship: { artifact: "https://example.com/pull/1" },
    };
    const { of } = await analyse(pipeline({ phases, files: { "notes.md": "Followed plan.md and old-gaps.md.\n" } }));
    expect(of("phantom-artifact")).toMatchObject([{ subject: inRun("plan.md").artifact, severity: "high" }]);
  });

  test("an artifact in an execution log is checked, but not one that git once had", async () => {
    const steps = ["docs/old.md", "docs/never.md"].map((name) => ({ status: "completed", artifact_produced: name }));
    const files = { "execution-logs/work-execution.json": JSON.stringify({ steps }) };
    const { of } = await analyse(repositoryWith([{ "docs/old.md": "x" }, { "docs/old.md": null }], { files }));
    expect(of("phantom-artifact").map(({ subject }) => subject)).toEqual(["docs/never.md"]);
  });

  test.each([
    [["", "See above.", "ran it"], 1],
    [["n/a", "Already verified", "ran it", "read it"], 0],
  ])("passes with the evidence %j", async (evidence, count) => {
    const items = evidence.map((text) => ({ verdict: "PASS", evidence: text }));
    expect((await analyse(pipeline({ files: verdict("work", 95, { items }) }))).of("unsupported-pass")).toHaveLength(
      count,
    );
  });

  test("citations are checked against the code, unless it has changed since", async () => {
    const cite = (id, file, more = {}) => ({ id, file, line: 1, ...more });
    const review = tome(
      cite("SEC-1", "never.ts", { severity: "P1" }),
      cite("SEC-2", "cart.ts", { line: 9 }),
      cite("SEC-3", "cart.ts", { quote: "eval(input);" }),
      cite("SEC-4", "cart.ts", { quote: "let  total = 0; // never read" }),
      cite("SEC-5", "deleted.ts"),
      cite("SEC-6", "cart.ts", { quote: "mended();" }),
      cite("SEC-7", "../outside.ts"),
    );
    const files = { "tome.md": review, "resolution-report.md": resolutions({ "SEC-6": "FIXED" }) };
    const history = [{ "cart.ts": "let total = 0;\n", "deleted.ts": "" }, { "deleted.ts": null }];
    const { of } = await analyse(repositoryWith(history, { ...WINDOW, files }));
    expect(of("fabricated-citation").map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      "high SEC-1 cites `never.ts`, which does not exist",
      "medium SEC-2 cites line 9 of `cart.ts`, which has 1 line",
      "medium SEC-3 quotes code that is not in `cart.ts`",
    ]);
  });
});

describe("effectiveness", () => {
  test.each([
    [2, []],
    [3, ["medium"]],
    [4, ["medium"]],
    [5, ["high"]],
  ])("%i false positives in 10", async (wrong, expected) => {
    expect(severities((await analyse(pipeline(reviewed(10, wrong)))).of("noisy-agent"))).toEqual(expected);
  });

  test("a finding is duplicated when another agent flags it too, or flags the same line", async () => {
    const review = tome(
      { id: "SEC-1", ash: "Owl (also flagged by: Wren)" },
      { id: "SEC-2", ash: "Owl", file: "a.ts", line: 1 },
      { id: "SEC-3", ash: "Wren", file: "a.ts", line: 1 },
      { id: "SEC-4", ash: "Owl, also flagged by: Wren" },
      ...[5, 6].map((n) => ({ id: `SEC-${n}`, ash: "Owl" })),
    );
    const phases = { code_review: { duration_ms: 120_000 } };
    const { of, metrics } = await analyse(pipeline({ phases, files: { "tome.md": review } }));
    expect(of("redundant-agent").map(({ subject }) => subject)).toEqual(["wren"]);
    expect(metrics.agents.owl).toMatchObject({ unique_findings: 2, unique_rate: 0.4, findings_per_minute: 2.5 });
  });

  test("a decline needs three runs", async () => {
    expect((await analyse(pipeline(reviewed(10, 0), reviewed(10, 2)))).of("declining-agent")).toEqual([]);
    const { of, metrics } = await analyse(pipeline(reviewed(10, 0), reviewed(10, 1), reviewed(10, 2)));
    expect(of("declining-agent")).toMatchObject([{ message: expect.stringContaining("0 → 0.1 → 0.2") }]);
    expect(metrics.trends).toMatchObject({
      compared_runs: 3,
      false_positive_trend: "degrading",
      duration_trend: "insufficient_data",
    });
  });
});

describe("convergence", () => {
  test.each([
    [[55, 66], 0],
    [[55, 65], 1],
    [[50, 52, 58, 62], 1],
    [[80], 0],
  ])("attempts that score %j", async (scores, count) => {
    expect((await analyse(pipeline({ files: attempts("work", ...scores) }))).of("wasted-retry")).toHaveLength(count);
  });

  test("a later round is compared with the one before, and a clean one is not stagnant", async () => {
    const history = (...counts) => ({
      convergence: { history: counts.map((after, round) => ({ round, findings_before: 20, findings_after: after })) },
    });
    const { of, metrics } = await analyse(
      pipeline(history(0, 0), history(8, 3), { ...history(8, 9), qa: { global_retry_count: 2 } }),
    );
    expect(of("stagnant-round")).toMatchObject([{ message: "Round 1 went from 8 findings to 9" }]);
    expect(metrics.convergence).toMatchObject({
      review_mend_rounds: 2,
      initial_findings: 20,
      final_findings: 9,
      improvement_per_retry: 5.5,
      stagnation_phases: ["mend"],
    });
  });

  test("an id repeats only if it is about the same file", async () => {
    const files = {
      "tome.md": tome(...[1, 2, 3].map((n) => ({ id: `SEC-${n}`, file: "a.ts" }))),
      "tome-round-1.md": tome({ id: "SEC-1", file: "a.ts" }, { id: "SEC-2", file: "b.ts" }),
    };
    expect((await analyse(pipeline({ files }))).of("stagnant-round")).toMatchObject([
      { message: "Round 1 raises SEC-1 again" },
    ]);
  });

  test("a phase is measured against its own timeout, or else the usual one", async () => {
    const minutes = (count, more = {}) => ({ duration_ms: count * 60_000, ...more });
    const phases = { work: minutes(21), mend: minutes(21, { timeout_ms: 3_600_000 }), polish: minutes(500) };
    const { of, metrics } = await analyse(pipeline({ phases }));
    expect(of("bottleneck-phase")).toMatchObject([
      { subject: "work", message: expect.stringContaining("half of Rune's default timeout") },
    ]);
    const own = await analyse(pipeline({ phases: { work: minutes(21, { timeout_ms: 1_800_000 }) } }));
    expect(own.of("bottleneck-phase")[0].message).toContain("half of its timeout");
    expect(Object.values(metrics.phases).map((phase) => phase.timeout_usage_pct)).toEqual([60, 35, null, null]);
  });

  test.each([
    [0.7, 1],
    [70, 1],
    [0.95, 0],
    [1, 0],
    [null, 0],
  ])("a good review and a pass rate of %s", async (rate, count) => {
    const run = {
      phases: { test: { pass_rate: rate } },
      files: { "qa/code_review-verdict.json": '{ "overall_score": 85 }' },
    };
    expect((await analyse(pipeline(run))).of("misleading-gate")).toHaveLength(count);
  });
});

describe("patterns", () => {
  test("a finding recurs under other ids and lines, and keeps its fingerprint as runs are added", async () => {
    const run = (n) => ({
      files: { "tome.md": tome({ id: `SEC-${n}`, title: "Session token is logged", file: "a.ts", line: n }) },
    });
    const [two] = (await analyse(pipeline(run(1), run(2)))).of("recurring-finding");
    const [three] = (await analyse(pipeline(run(1), run(2), run(3)))).of("recurring-finding");
    expect([two.severity, three.severity, three.related.length]).toEqual(["low", "medium", 3]);
    expect(three.fingerprint).toBe(two.fingerprint);
  });

  test("the instances of one worker are counted together", async () => {
    const run = (worker, status) => ({ files: { "tasks/task-1.md": task(1, status, worker) } });
    const { of } = await analyse(
      pipeline(run("smith-1", "FAILED"), run("smith-2", "IN_PROGRESS"), run("tester", "FAILED")),
    );
    expect(of("failing-worker")).toMatchObject([
      { message: "2 of 2 tasks given to `smith` did not get done: 1 failed, 1 left open" },
    ]);
  });

  test("a phase that ends before it starts, or takes no time, is an anomaly", async () => {
    const work = (to) => ({
      phases: { work: { started_at: "2026-06-01T09:10:00Z", completed_at: `2026-06-01T09:${to}:00Z` } },
    });
    const { of } = await analyse(pipeline(work(20), work(22), work("05"), work(10)));
    expect(of("timing-anomaly").map(({ message }) => message)).toEqual([
      "`work` ends 5 min before it starts",
      "`work` took no time, against a usual 11 min",
    ]);
  });
});

test.each([
  [[], "insufficient_data", undefined],
  [[4, undefined], "insufficient_data", undefined],
  [[0, 0], "stable", 30],
  [[100, 99, 92], "stable", 50],
  [[100, undefined, 90, 80, 70], "improving", 70],
  [[1, 2, 3, 4, 5, 6], "degrading", 85],
])("the trend of %j", (values, direction, confidence) => {
  expect(trendOf(values)).toMatchObject({ direction, confidence });
});
