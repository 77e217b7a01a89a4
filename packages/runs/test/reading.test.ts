import { Workspace } from "@audit/repo";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs, tempFolder } from "../../../test/support/files.ts";
import { attempts, pipeline, resolutions, runId, task, tome } from "../../../test/support/pipeline.ts";
import { readRuns } from "../src/index.ts";
import { analyse } from "./support.ts";

const read = (files, options = {}) => readRuns(tempFolder(files), { workspace: new Workspace(), ...options });
const shipped = JSON.stringify({ phases: { merge: { status: "completed" } } });

test("takes the newest five complete runs, oldest first", () => {
  const files = pipeline({}, {}, {}, {}, {}, {}, { phases: { ship: { status: "pending" } } });
  expect(read(files).runs.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5].map(runId));
  expect(read(files, { limit: 2 }).runs.map(({ id }) => id)).toEqual([4, 5].map(runId));
  expect(read(files).checkpoints).toBe(7);
});

test("orders ids in seconds, milliseconds and microseconds, wherever they are kept", () => {
  const { runs } = read({
    ".rune/arc/arc-1780000300/checkpoint.json": shipped,
    ".claude/arc/arc-1780000200000/checkpoint.json": shipped,
    ".claude/arc/old/arc-1780000100000000/checkpoint.json": shipped,
  });
  expect(runs.map(({ id }) => id)).toEqual(["arc-1780000100000000", "arc-1780000200000", "arc-1780000300"]);
});

test("an id chooses a run that never shipped, and an unknown one names those that exist", () => {
  const files = pipeline({ phases: { ship: { status: "failed" } } }, {});
  expect(read(files, { id: runId(0) }).runs).toMatchObject([{ id: runId(0), isComplete: false }]);
  expect(() => read(files, { id: "../etc" })).toThrow(`The newest: ${runId(1)} and ${runId(0)}.`);
});

test.each([" completed ", "Completed."])("a run whose ship is %j is complete", (status) => {
  expect(read(pipeline({ phases: { ship: { status } } })).runs).toHaveLength(1);
});

test("a duration comes from the totals, then from the timestamps, and is never zero or negative", () => {
  const at = (from, to) => ({ started_at: `2026-06-01T09:${from}:00Z`, completed_at: `2026-06-01T09:${to}:00Z` });
  const phases = { forge: at(10, 20), work: at(10, 20), mend: at(10, 10), test: at(20, 10) };
  const [run] = read(pipeline({ phases, totals: { phase_times: { forge: 1000, work: 0 } } })).runs;
  expect(run.phases.map(({ durationMs }) => durationMs)).toEqual([1000, 600_000, undefined, undefined, undefined]);
});

test("questions, nits and findings with another nonce are not counted", async () => {
  const review = tome({ id: "SEC-1" }, { id: "SEC-2", interaction: "nit" }, { id: "SEC-3", nonce: "ffffffffffff" });
  const { metrics, of } = await analyse(pipeline({ files: { "TOME.md": review } }));
  expect(metrics.agents["ward-sentinel"].total_findings).toBe(1);
  expect(of("malformed-file")).toMatchObject([{ line: 11, message: expect.stringContaining("nonce") }]);
});

test("a review without markers is read from its lists", () => {
  const review =
    "## P1 (Critical)\n\n- **[SEC-1] Leak** in `a.ts:3`\n  - **Ash:** Night Owl\n\n## Notes\n\n- [SEC-2] no\n";
  const [run] = read(pipeline({ files: { "tome.md": review } })).runs;
  expect(run.reviews[0].findings).toMatchObject([
    { id: "SEC-1", severity: "P1", file: "a.ts", line: 3, agents: ["night-owl"] },
  ]);
});

test("worker folders belong to the run that names them, or that was going at their time", () => {
  const window = { started_at: "2026-06-01T09:00:00Z", completed_at: "2026-06-01T10:00:00Z" };
  const { runs } = read({
    ...pipeline(window, { files: { "work-summary.md": "See tmp/work/1700000000/tasks.\n" } }),
    "tmp/work/20260601-093000/tasks/task-1.md": task(1, "DONE"),
    "tmp/work/1700000000/tasks/task-2.md": task(2, "DONE"),
    "tmp/work/20260601-113000/tasks/task-3.md": task(3, "DONE"),
  });
  expect(runs.map(({ work }) => work.tasks.map(({ id }) => id))).toEqual([["1"], ["2"]]);
});

test("each damaged file is named, and the rest is still analysed", async () => {
  const good = attempts("work", 55, 57);
  const { of } = await analyse({
    ...pipeline({
      files: { ...good, "phase-log.jsonl": `${good["phase-log.jsonl"]}{"cut`, "qa/test-verdict.json": "[" },
    }),
    ".rune/arc/arc-1/checkpoint.json": '{\n"phases": {',
    ".rune/arc/arc-2/checkpoint.json": '{ "id": "arc-2" }',
  });
  expect(of("malformed-file").map(({ file, line }) => `${file}:${line}`)).toEqual([
    ".rune/arc/arc-1/checkpoint.json:2",
    ".rune/arc/arc-2/checkpoint.json:1",
    `tmp/arc/${runId(0)}/phase-log.jsonl:3`,
    `tmp/arc/${runId(0)}/qa/test-verdict.json:1`,
  ]);
  expect(of("wasted-retry")).toHaveLength(1);
});

test.each([
  ["CRLF with a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["lone CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("%s gives the same findings", async (_name, encode) => {
  const files = pipeline({
    files: {
      ...attempts("work", 55, 57),
      "tome.md": tome(...[1, 2, 3].map((n) => ({ id: `SEC-${n}`, ash: "Night Owl", file: "gone.ts", line: n }))),
      "resolution-report.md": resolutions({ "SEC-1": "FALSE_POSITIVE" }),
      "tasks/task-1.md": task(1, "DONE"),
    },
  });
  const summary = ({ findings }) => findings.map(({ file, line, message }) => `${file}:${line} ${message}`);
  const plain = summary(await analyse(files));
  expect(plain).toHaveLength(6);
  expect(summary(await analyse(Object.fromEntries(Object.entries(files).map(([n, t]) => [n, encode(t)]))))).toEqual(
    plain,
  );
});

test("a field of any type is unknown, and never spoils a figure", async () => {
  const any = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(100));
  const fields = (...names) => fc.record(Object.fromEntries(names.map((name) => [name, any])));
  const phase = fields(
    "artifact",
    "started_at",
    "duration_ms",
    "timeout_ms",
    "retry_count",
    "pass_rate",
    "quality_snapshot",
  );
  const run = fc.record({
    phases: fc.record({ work: phase, code_review: phase }),
    qa: fields("global_retry_count", "max_global_retries"),
    totals: any,
    convergence: fc.record({ history: fc.array(fields("findings_before", "findings_after"), { maxLength: 2 }) }),
  });
  await fc.assert(
    fc.asyncProperty(run, run, async (first, second) => {
      const { audit, findings, check } = await analyse(pipeline(first, second));
      expect(check("run-files").status).toBe("pass");
      expect(JSON.stringify([audit, findings.map(({ message }) => message)])).not.toMatch(/NaN|Infinity|undefined/);
    }),
    runs(30),
  );
});
