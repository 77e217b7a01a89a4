import { describe, expect, test } from "vitest";
import { cli, report, TODAY } from "../../../test/support/cli.ts";
import * as fixture from "../../../test/support/contextualizer.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";
import { contextWorkflow } from "../src/index.ts";

const { contextualizer, json, navigator, reviewState, source, sources, TABLES } = fixture;
const audit = (changes, ...flags) => report(["context", ...flags], tempFolder(contextualizer(changes)));
const withText = (text) => ({ "references/tide-tables.md": `${TABLES}\n${text}\n` });

testRuleExamples(contextWorkflow.checks, ["context", "./shop-context"]);

test("a sound contextualizer has no findings, and a row for every check", async () => {
  const result = await audit();
  expect(result).toMatchObject({ exit: 0, findings: [], audits: [{ target: fixture.FOLDER, examined: 5 }] });
  expect(result.audits[0].checks.slice(0, 8).map(({ id, status }) => `${id} ${status}`)).toEqual([
    "stale-date n/a",
    "broken-url n/a",
    "untouched-reference n/a",
    "catalog-drift pass",
    "cross-reference pass",
    "review-state-stale pass",
    "permalink-density pass",
    "grounded-rate n/a",
  ]);
});

test("the terminal report", async () => {
  const folder = tempFolder(
    contextualizer({ ...fixture.STALE, "SKILL.md": navigator({ map: "- **Moorings** → `tide-berths.md`" }) }),
  );
  await expect((await cli(["context", "--now", TODAY], folder)).stdout).toMatchFileSnapshot("snapshots/report.txt");
});

test("frontmatter and file names are left to verify.sh", async () => {
  const { findings } = await audit({
    "references/Odd Name.md": "---\nname: [\n---\n",
    "SKILL.md": `---\nname: X\n---\n${navigator()}`,
  });
  expect(findings).toEqual([]);
});

test("an empty map does not apply", async () => {
  const result = await audit({ "SKILL.md": navigator({ map: "*(populated as references accumulate)*" }) });
  expect(result.check("cross-reference")).toMatchObject({ status: "n/a", summary: "the map is empty" });
});

describe("the review state", () => {
  const [STATE, SOURCES] = ["research/review-state.json", "research/source-paths.json"];
  const old = { [STATE]: reviewState("provisional", "2026-04-02T14:00:00Z") };

  test.each([
    ["a probe after the review", old, "warn"],
    ["no ledger", { [STATE]: null }, "warn"],
    ["an unknown state", { [STATE]: reviewState("done", "2026-12-01T14:00:00Z") }, "warn"],
    ["an existing flag", { [STATE]: reviewState("stale", "2026-04-02T14:00:00Z") }, "pass"],
    [
      "a date-only probe on the review's day",
      { [SOURCES]: sources(source({}, { last_checked: "2026-12-01" })) },
      "pass",
    ],
    ["no probe yet", { ...old, [SOURCES]: sources(source({}, { last_checked_sha: "" })) }, "n/a"],
    [
      "sources out of scope",
      {
        ...old,
        [SOURCES]: sources(source({ archived: true }), source({ status: "intake" }), source({}, { state: "removed" })),
      },
      "n/a",
    ],
    ["no sources file", { ...old, [SOURCES]: null }, "n/a"],
  ])("with %s", async (_name, changes, status) => {
    expect((await audit(changes)).check("review-state-stale").status).toBe(status);
  });

  test.each([
    [STATE, "{ broken", /review-state\.json: not valid JSON/],
    [STATE, reviewState("reviewed", "last week"), /reviewed_at is not an ISO date/],
    [SOURCES, json({ sources: {} }), /source-paths\.json: 'sources': expected array/],
  ])("a malformed %s fails this check and no other", async (name, text, summary) => {
    const result = await audit({ [name]: text });
    const failed = result.audits[0].checks.filter(({ status }) => status === "fail" || status === "error");
    expect(failed).toMatchObject([
      { id: "review-state-stale", status: "fail", summary: expect.stringMatching(summary) },
    ]);
    expect(result).toMatchObject({ exit: 1, findings: [{ rule: "malformed-file" }] });
  });
});

describe("the status lines", () => {
  const linesOf = async (changes, ...flags) => (await audit(changes, ...flags)).audits[0].sections[1].lines;
  const thin = withText(Array.from({ length: 4 }, (_, n) => `Uncited ${n}.`).join("\n\n"));
  const PROMPTS = "research/eval-prompts.json";

  test("a thin corpus fails its gate and lists the paragraphs", async () => {
    expect((await linesOf(thin)).slice(1, -1)).toEqual([
      "[FAIL] permalink-density: corpus coverage 77.8% (7/9 paragraphs) below 80% threshold",
      "  references/tide-tables.md: 71.4% (5/7 paragraphs covered)",
      "    L13:  Uncited 2.",
      "    L15:  Uncited 3.",
    ]);
    expect((await audit(thin, "--fail-on", "none")).exit).toBe(1);
    expect((await linesOf(thin, "--threshold", "77.5%"))[1]).toMatch(/^\[PASS\].* ≥77\.5% threshold$/);
  });

  test.each([
    [
      { "references/tide-tables.md": "# Tables\n" },
      "[N/A]  permalink-density: only 2 paragraphs in scope (need ≥5 for a meaningful ratio)",
    ],
    [
      { "references/tide-tables.md": null, "references/tide-alerts.md": null },
      "[N/A]  permalink-density: no references emitted yet",
    ],
    [{}, "[N/A]  grounded-rate: no eval prompts defined (research/eval-prompts.json absent)"],
    [{ [PROMPTS]: json({ prompts: [] }) }, "[N/A]  grounded-rate: eval-prompts.json has 0 prompts"],
    [{ [PROMPTS]: json({}) }, "[FAIL] grounded-rate: eval-prompts.json schema invalid — missing 'prompts' key"],
    [
      { [PROMPTS]: json({ prompts: [{ id: "a", category: "b", text: "c" }] }) },
      expect.stringMatching(/^\[N\/A\] {2}grounded-rate: opt-in required/),
    ],
  ])("line %#", async (changes, line) => {
    expect(await linesOf(changes)).toContainEqual(line);
  });

  test("another forge counts only when a source is on it", async () => {
    const moved = {
      "references/tide-alerts.md": null,
      "references/tide-tables.md": `${TABLES}\nA.\n\nB.\n`.replaceAll(
        "github.com/example/tide",
        "git.example.org/example/tide/-",
      ),
    };
    const covered = async (list) =>
      (await audit({ ...moved, "research/source-paths.json": list })).check("permalink-density").metrics.covered;
    expect(await covered(sources(source()))).toBe(0);
    expect(await covered(sources(source({ url: "git@git.example.org:example/tide.git" })))).toBe(5);
  });
});

test("files that cannot be read are named, and the rest is audited", async () => {
  const result = await audit({
    ...fixture.STALE,
    "references/logo.md": Uint8Array.of(0, 1),
    "references/loop.md": { link: "loop.md" },
  });
  expect(result.findings.map(({ message }) => message)).toEqual([
    "`logo.md`: it is binary, not text",
    "`loop.md`: its symbolic links form a loop",
    expect.stringContaining("2026-02-01"),
    expect.stringContaining("reviewed_at"),
  ]);
});

test.each([
  ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["lone CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("files saved with %s give the same findings", async (_name, save) => {
  const files = contextualizer({
    ...fixture.STALE,
    "SKILL.md": navigator({ row: "Mooring fees and permits.", map: "- **Berths** → `berths`" }),
    "verify.sh": null,
  });
  const saved = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));
  const [clean, odd] = await Promise.all([files, saved].map((tree) => report(["context"], tempFolder(tree))));
  const essence = ({ findings }) =>
    findings.map(({ fingerprint, line, column, excerpt }) => [fingerprint, line, column, excerpt]);
  expect(clean.findings).toHaveLength(4);
  expect(essence(odd)).toEqual(essence(clean));
});
