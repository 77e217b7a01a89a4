import { createHash } from "node:crypto";
import { chmodSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isRoot, readJson, readText, tempFolder, treeOf, writeFiles } from "../../../test/support/files.ts";
import { TODAY } from "../../../test/support/reports.ts";
import { CITE, DRAFT, OUTPUT, PLAN, project, SOUND, state } from "../../../test/support/research.ts";
import { assessIn, promoteIn } from "./support.ts";

const REPORT = "research/audits/01-fleet-audit.md";
const LOG = "research/audits/gate-log.md";
const GRAPH = "research/reference/claim-graph.json";
const STATE = "research/STATE.md";

const planned = (more = {}) => tempFolder(project(SOUND, { "research-plan.md": PLAN, "STATE.md": state(), ...more }));
const has = (folder, ...names) => names.map((name) => name in treeOf(folder));

async function expectStopped(folder, reason, run = promoteIn) {
  const before = readText(folder, STATE);
  expect((await run(folder)).check).toMatchObject({
    id: "promotion",
    status: "fail",
    summary: expect.stringMatching(reason),
  });
  expect(has(folder, DRAFT, LOG, GRAPH)).toEqual([true, false, true]);
  expect(readText(folder, REPORT)).toMatch(/Result: PASS[\s\S]*Not promoted/);
  expect(readText(folder, STATE)).toBe(before);
}

describe("a pass", () => {
  test("moves the draft, logs it, and closes the phase", async () => {
    const folder = planned({
      "STATE.md": state({ blocker: "Port reply" }),
      "gaps.md": "## Phase 1: Fleet\n- Missing: winter data\n",
    });
    const text = readText(folder, DRAFT);
    const result = await promoteIn(folder);

    expect([result.isPromoted, ...has(folder, DRAFT), readText(folder, OUTPUT)]).toEqual([true, false, text]);
    const hash = createHash("sha256").update(text).digest("hex");
    expect(readText(folder, LOG)).toContain(
      `Z | promote | pass | ${OUTPUT} | from ${DRAFT}; sha256:${hash}; model review: no; not checked: 0`,
    );
    expect(readJson(folder, GRAPH).claims).toMatchObject([
      {
        id: "c001-the-line-operates-14-ferries",
        phase: 1,
        section: "Size",
        confidence_tier: "Low",
        source_files: ["ferry-study.md"],
        source_count: 1,
      },
    ]);
    await expect(readText(folder, STATE)).toMatchFileSnapshot("snapshots/state.txt");
    await expect(readText(folder, REPORT)).toMatchFileSnapshot("snapshots/audit-report.txt");
    expect(result.sections.at(-1).lines.join("\n")).toMatch(/14 ferries[\s\S]*Size: Low[\s\S]*winter data/);
    expect(result.notes.at(-1)).toContain("start Phase 2");
  });

  test("closes no phase with an empty draft", () =>
    expectStopped(planned({ "drafts/01-fleet.md": "\n" }), /it is empty/));

  test("keeps CRLF in STATE.md", async () => {
    const folder = planned({ "STATE.md": state().replaceAll("\n", "\r\n") });
    expect((await promoteIn(folder)).isPromoted).toBe(true);
    expect(readText(folder, STATE)).not.toMatch(/[^\r]\n/);
  });

  test("the last phase closes only with its last output", async () => {
    const open = state({ phase: 2, name: "Routes — and Piers" });
    const folder = planned({ "STATE.md": open, "drafts/02-routes.md": SOUND, "drafts/00-summary.md": SOUND });
    for (const name of ["01-fleet", "02-routes"]) {
      expect((await promoteIn(folder, { draft: `research/drafts/${name}.md` })).isPromoted).toBe(true);
      expect(readText(folder, STATE)).toBe(open);
    }
    await promoteIn(folder, { draft: "research/drafts/00-summary.md" });
    expect(readText(folder, STATE)).toMatch(
      /Active phase: — all phases complete[\s\S]*\*\(No active phase[\s\S]*\/research:progress/,
    );
    expect(readText(folder, LOG).match(/\| pass \|/g)).toHaveLength(3);
  });

  test("a dry run writes nothing", async () => {
    const folder = planned();
    const before = treeOf(folder);
    expect((await promoteIn(folder, { dryRun: true })).notes.join()).toContain(`create ${OUTPUT}`);
    expect(treeOf(folder)).toEqual(before);
  });

  test("a different output of the same name is replaced only when asked", async () => {
    const folder = planned({ "outputs/01-fleet.md": "Corrected by hand.\n" });
    await expectStopped(folder, /--replace/);
    expect((await promoteIn(folder, { replace: true })).isPromoted).toBe(true);
    expect(readText(folder, OUTPUT)).toContain("14 ferries");
  });
});

test("a promotion does not remove a draft that its output only links to", async () => {
  const folder = tempFolder(project());
  symlinkSync(`${folder}/research/drafts`, `${folder}/research/outputs`);
  const result = await promoteIn(folder);
  expect([result.isPromoted, result.check.summary]).toEqual([false, expect.stringContaining("link to the draft")]);
  expect(readText(folder, OUTPUT)).toContain(SOUND);
});

describe("a close-out that cannot be clean stops, and its report survives", () => {
  test.each([
    [{ "STATE.md": "# State\n\n- Phase: 1 — Fleet\n- Step: Verify\n" }, /Active phase/],
    [{ "STATE.md": state().replace("- [x] **Assess**\n", "") }, /exactly the steps/],
    [{ "STATE.md": state().replace("- [ ] Phase 1: Fleet\n", "") }, /Completed Phases/],
    [{ "research-plan.md": "## Phase 1: Fleet\n" }, /no Phase 2/],
    [{ "research-plan.md": "# Plan\n" }, /no Phase 1/],
    [
      { "STATE.md": state({ unchecked: ["Assess"] }), "gaps.md": "## Phase 1: Fleet\n- Coverage: Not started\n" },
      /Assess unchecked/,
    ],
    [{ "STATE.md": { text: state(), mode: 0o444 } }, /read-only/],
  ])("%#", (files, reason) => expectStopped(planned(files), reason));

  test.skipIf(isRoot)("a move that fails midway takes the log row back", async () => {
    const folder = planned({ "outputs/.gate-policy.md": "" });
    chmodSync(`${folder}/research/outputs`, 0o555);
    await expectStopped(folder, /permission denied/);
    chmodSync(`${folder}/research/outputs`, 0o755);
  });
});

describe("unchecked steps", () => {
  const onTerminal =
    (choice, note = "") =>
    (folder) =>
      promoteIn(folder, { prompter: { choose: async () => choice, ask: async () => note } });
  const unproven = () => planned({ "STATE.md": state({ unchecked: ["Connect"] }) });

  test("are reconciled from the files that they leave", async () => {
    const { isPromoted, notes } = await promoteIn(
      planned({
        "STATE.md": state({ unchecked: ["Collect", "Connect", "Assess", "Synthesize"] }),
        "sources/registry.md": "| # | Note file |\n|---|---|\n| 1 | `ferry-study.md` |\n",
        "cross-reference.md": "ferry-study.md stands alone.\n",
        "gaps.md": "## Phase 1: Fleet\n- Coverage: Good\n",
      }),
    );
    expect([isPromoted, notes.filter((note) => note.startsWith("Reconciled")).length]).toEqual([true, 4]);
  });

  test("cancel names the step to run", () => expectStopped(unproven(), /research:cross-ref/, onTerminal("cancel")));

  test("abort leaves the draft", () => expectStopped(unproven(), /aborted/, onTerminal("abort")));

  test("mark promotes, and a note can be saved afterwards", async () => {
    const folder = unproven();
    await onTerminal("mark", "Ask about ice")(folder);
    expect(readText(folder, STATE)).toContain("Active phase: 2");
    expect(readText(folder, "research/notes-to-self.md")).toContain(`- ${TODAY}, 01-fleet.md: Ask about ice`);
  });
});

describe("the report and the graph", () => {
  test("a report that cannot be written stops everything", async () => {
    const folder = planned({ "audits/01-fleet-audit.md": { text: "old", mode: 0o444 } });
    const before = treeOf(folder);
    const result = await promoteIn(folder);
    expect([result.isPromoted, result.check.summary]).toEqual([false, expect.stringContaining(REPORT)]);
    expect(treeOf(folder)).toEqual(before);
  });

  test.each([
    ["{ broken", 0o644],
    ['{"claims": 3}', 0o644],
    ['{"claims": []}', 0o444],
  ])("a graph of %s, mode %d, only warns", async (text, mode) => {
    const folder = planned({ "reference/claim-graph.json": { text, mode } });
    expect((await promoteIn(folder)).isPromoted).toBe(true);
    expect(readText(folder, GRAPH)).toBe(text);
    expect(readText(folder, REPORT)).toContain("WARNING");
  });

  test("drift is set and cleared on every node, and nothing else of theirs changes", async () => {
    const node = (id, text) => ({ id, text, confidence_tier: "High", figure_ids: ["pier-count"], mine: 1 });
    const nodes = [node("c001-a", "It serves 6 piers."), node("c007-b", "In 2026, all six piers had lights.")];
    const registry = (value) => JSON.stringify({ figures: [{ id: "pier-count", value, unit: "piers" }] });
    const folder = tempFolder(
      project(SOUND, {
        "reference/claim-graph.json": JSON.stringify({ owner: "me", claims: nodes }),
        "reference/canonical-figures.json": registry(7),
      }),
    );

    expect((await promoteIn(folder)).isPromoted).toBe(true);
    const warning = (expected_value) => ({
      drift_warning: { figure_id: "pier-count", expected_value, canonical_value: "7" },
    });
    expect(readJson(folder, GRAPH)).toMatchObject({
      owner: "me",
      claims: [
        { ...nodes[0], ...warning("6") },
        { ...nodes[1], ...warning("six") },
        { id: "c008-the-line-operates-14-ferries" },
      ],
    });

    writeFiles(folder, { ...project(), "research/reference/canonical-figures.json": registry(6) });
    await promoteIn(folder);
    expect(readJson(folder, GRAPH).claims).toEqual([
      ...nodes,
      expect.objectContaining({ id: "c008-the-line-operates-14-ferries" }),
    ]);
  });
});

describe("a fail", () => {
  test("applies the mechanical fixes, lists the rest, and promotes only on a re-run", async () => {
    const wrong = [
      `The line operates 16 ferries. ${CITE}`,
      `Polled commuters save 20 minutes a trip. ${CITE}`,
      `The harbour has 31 moorings. ${CITE}`,
      "Turnover reached 63%.",
    ];
    const folder = planned({
      "drafts/01-fleet.md": wrong.join("\n\n"),
      "notes/harbour.md": "The harbour has 31 moorings.\n",
    });
    const result = await promoteIn(folder);
    const [fixes, judgment] = result.sections.slice(-2);
    expect(fixes.rows).toEqual([
      ["01-fleet.md:1", "16", "14"],
      ["01-fleet.md:3", "20 minutes", "10–25 minutes"],
      ["01-fleet.md:5", "ferry-study.md", "harbour.md"],
    ]);
    expect(judgment.rows).toMatchObject([["01-fleet.md:7", expect.stringContaining("63%"), expect.any(String)]]);
    expect([result.isPromoted, readText(folder, STATE), ...has(folder, OUTPUT, LOG)]).toEqual([
      false,
      state(),
      false,
      false,
    ]);
    expect(result.notes.at(-1)).toMatch(/^Fixes applied\. Re-run/);

    writeFiles(folder, { [DRAFT]: readText(folder, DRAFT).replace(wrong[3], "") });
    expect((await promoteIn(folder)).isPromoted).toBe(true);
  });

  test("a report that somebody wrote is kept, and one of its own is replaced", async () => {
    const earlier = { "audits/01-fleet-audit.md": "# My audit\n", "audits/01-fleet-audit-1.md": "# Older\n" };
    const folder = tempFolder(project("Turnover reached 63%.", earlier));
    await promoteIn(folder);
    await promoteIn(folder);
    expect(readText(folder, "research/audits/01-fleet-audit-1.md")).toBe("# Older\n");
    expect(readText(folder, "research/audits/01-fleet-audit-2.md")).toBe("# My audit\n");
    expect(has(folder, "research/audits/01-fleet-audit-3.md")).toEqual([false]);
  });

  test("an unsafe fix is not written", async () => {
    const text = `On a trip, polled commuters save 20 minutes. ${CITE}`;
    const folder = tempFolder(project(text));
    expect((await assessIn(folder)).findings).toMatchObject([{ fix: { safety: "unsafe" } }]);
    expect((await promoteIn(folder)).fixed).toEqual([]);
    expect(readText(folder, DRAFT)).toContain(text);
  });

  test("a figure with two possible repairs is left alone", async () => {
    const text = "The line operates 16 ferries. [Source: ferry-study.md, census.md]";
    const folder = tempFolder(project(text, { "notes/census.md": "The line operates 19 ferries.\n" }));
    expect((await promoteIn(folder)).isPromoted).toBe(false);
    expect(readText(folder, DRAFT)).toContain(text);
  });
});
