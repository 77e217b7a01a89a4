import { expect, test } from "vitest";
import { commit, tempFolder, tempRepository, writeFiles } from "../../../test/support/files.ts";
import { defect, exchange } from "../../../test/support/model.ts";
import { pipeline, resolutions, runId, task, tome } from "../../../test/support/pipeline.ts";

const RUN = `tmp/arc/${runId(0)}`;
const CART = { "src/cart.ts": "export const total = 0;\n" };

const reviewing = (cwd, findings) =>
  exchange(["plugin", "--dimension", "hallucination", "--verbose"], cwd, () => findings && { findings });
const cartReview = (more = {}, files = {}) =>
  pipeline({
    files: {
      "tome.md": tome({ id: "SEC-1", title: "The password is logged", file: "src/cart.ts", line: 1, ...more }),
      ...files,
    },
  });

test("a task is set against the commits of its run", async () => {
  const cwd = tempRepository([CART]);
  commit(cwd, { "README.md": "Shop\n" }, "2026-06-01T11:00:00Z", "Reword the readme");
  const times = { started_at: "2026-06-01T10:00:00Z", completed_at: "2026-06-01T12:00:00Z" };
  writeFiles(
    cwd,
    pipeline({
      ...times,
      phases: { work: times },
      files: { "tasks/task-1.md": task(1, "done", "smith-1", "Added refunds.") },
    }),
  );

  const [candidate] = (await reviewing(cwd, undefined)).findings;
  expect(candidate).toMatchObject({ rule: "unproven-completion", confidence: "speculative" });
  expect((await reviewing(cwd, [])).findings).toEqual([]);
  const result = await reviewing(cwd, [
    defect(candidate.rule, candidate.file, 4, "status: done", { severity: "high" }),
  ]);
  expect(result.findings).toMatchObject([
    { fingerprint: candidate.fingerprint, severity: "high", origin: "model", tags: ["phase:work"] },
  ]);
  expect(result.questions[0].prompt).toMatch(/Added refunds[\s\S]*Reword the readme \(README\.md\)/);
});

test("a finding that describes other code than it cites is confirmed, and an invented quotation is not", async () => {
  const result = await reviewing(tempFolder({ ...CART, ...cartReview({ severity: "P1" }) }), [
    defect("fabricated-citation", `${RUN}/tome.md`, 4, "The password is logged"),
    defect("fabricated-citation", `${RUN}/tome.md`, 4, "The card is stored"),
    defect("fabricated-citation", "../tome.md", 4, "The password is logged"),
  ]);
  expect(result.questions[0].prompt).toContain("1| export const total = 0;");
  expect(result.findings).toMatchObject([{ subject: "SEC-1 src/cart.ts", severity: "high", line: 3 }]);
  expect(result.audits[0].sections.map(({ title }) => title)).toContain("Audit integrity (3)");
});

test("a citation in a file that has changed is asked about, and a proven one is not", async () => {
  const fixed = { "resolution-report.md": resolutions({ "SEC-1": "FIXED" }) };
  const changed = await reviewing(tempFolder({ ...CART, ...cartReview({ line: 9 }, fixed) }), []);
  expect([changed.findings, changed.questions]).toMatchObject([
    [],
    [{ prompt: expect.stringContaining("has changed since") }],
  ]);
  const proven = await reviewing(tempFolder({ ...CART, ...cartReview({ line: 9 }) }), []);
  expect([proven.findings, proven.questions]).toMatchObject([[{ origin: "rule" }], []]);
});

test("a cited file that is ignored, or outside the project, is not sent", async () => {
  const ignored = writeFiles(tempRepository([{ ".gitignore": "src/\n" }]), { ...CART, ...cartReview() });
  const linked = tempFolder({ "src/cart.ts": { link: `${tempFolder(CART)}/src/cart.ts` }, ...cartReview() });
  for (const cwd of [ignored, linked])
    expect(JSON.stringify((await reviewing(cwd, [])).questions)).not.toContain("total = 0");
});
