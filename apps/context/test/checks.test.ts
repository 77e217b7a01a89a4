import { describe, expect, test } from "vitest";
import { cli, placesOf, report, TODAY } from "../../../test/support/cli.ts";
import * as fixture from "../../../test/support/contextualizer.ts";
import { tempFolder } from "../../../test/support/files.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";
import { contextChecks } from "../src/index.ts";

const { contextualizer, json, navigator, reviewState, source, sources, TABLES } = fixture;
const audit = (changes, ...flags) => report(["context", ...flags], tempFolder(contextualizer(changes)));
const withText = (text) => ({ "references/tide-tables.md": `${TABLES}\n${text}\n` });

testRuleExamples(contextChecks, ["context", "./shop-context"]);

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

describe("as-of dates", () => {
  test.each([
    ["As of 2026-06-27 it is so.", "2026-06-27", "2026-12-25"],
    ["**As-of:** `2026-02-01`", "2026-02-01", "2026-12-25"],
    ["True as\nof March 3, 2026.", "March 3, 2026", "December 25, 2026"],
    ["True (as of 3rd Mar 2026).", "3rd Mar 2026", "25 December 2026"],
    ["True as of May 2026.", "May 2026", "December 2026"],
  ])("finds %j", async (text, subject, today) => {
    expect((await audit(withText(text))).findings).toMatchObject([
      { subject, fix: { safety: "unsafe", edits: [{ text: today }] } },
    ]);
  });

  test.each([
    "Exactly 180 days: as of 2026-06-28.",
    "The month ended within 180 days, as of June 2026.",
    "As of v0.3.206, as of 2024.1.2 and as of: `c4c4c4c`.",
    "Deprecated as of 2024-01-01.",
    "No such day, as of 2026-02-30.",
    "Released on 2024-01-01.",
    "```\nas of 2024-01-01\n```",
  ])("stays quiet on %j", async (text) => {
    expect((await audit(withText(text))).findings).toEqual([]);
  });

  test("one date is one finding, and a crawl date warns before it is changed", async () => {
    const { findings } = await audit(
      withText("Source: https://tide.example/a\nAs-of: 2026-02-01\n\n- As-of: 2026-02-01"),
    );
    expect(findings).toMatchObject([
      { line: 10, related: [{ line: 12 }], fix: { warning: expect.stringContaining("crawl") } },
    ]);
  });

  test("the navigator's pin date counts", async () => {
    const result = await audit({
      "SKILL.md": `${navigator()}\n## Pins\n\nPinned to HEAD of \`main\` on 2026-02-01.\n`,
    });
    expect(placesOf(result)).toEqual(["stale-date SKILL.md:16"]);
  });
});

describe("the catalog", () => {
  const withRow = (row) => ({ "SKILL.md": navigator({ row }) });

  test.each([
    "Tide tables, water depths and `predictTide`.",
    "Predicting tides: listed heights \\| harbour times. <!-- reviewed -->",
    "Start here.",
    "潮汐表と水位の予測について",
  ])("accepts %j", async (row) => {
    expect((await audit(withRow(row))).findings).toEqual([]);
  });

  test("a row about something else gets the reference's own words", async () => {
    const { findings } = await audit(withRow("Mooring fees, invoices and permits. <!-- keep -->"));
    const text = "Tide tables list high and low water for a harbour; `predictTide` computes them.";
    expect(findings).toMatchObject([{ rule: "catalog-drift", line: 7, fix: { edits: [{ text, endColumn: 76 }] } }]);
  });

  test("When to use comes before the opening, and a Source block is not a purpose", async () => {
    const fixFor = async (body) => {
      const changes = {
        ...withRow("Mooring fees, invoices and permits."),
        "references/tide-tables.md": `# Tables\n\n${body}\n`,
      };
      return (await audit(changes, "--only", "catalog-drift")).findings[0].fix?.edits[0].text;
    };
    expect(await fixFor("Intro.\n\n## When to use this reference\n\n- High | low water\n- Datums.")).toBe(
      "High \\| low water; Datums.",
    );
    expect(await fixFor("Source: https://tide.example\n\nAll about [datums](datum.md).")).toBe("All about datums.");
    expect(await fixFor("## Datums\n\nText.")).toBeUndefined();
  });

  test("a row that fits another file says which", async () => {
    const { findings } = await audit(withRow("Flood alerts by email for subscribers."));
    expect(findings[0].help).toContain("tide-alerts.md");
  });

  test("reads split catalogs and folder references, but not commented rows", async () => {
    const table = (link) =>
      `| Reference | Description | Tags |\n|---|---|---|\n| [x](references/${link}) | Tide tables and heights. | a |\n`;
    const text = `## Catalog\n\n## Catalog: one\n\n${table("deep/")}\n<!--\n${table("old.md")}-->\n\n## Catalog: two\n\n${table("gone.md")}`;
    const result = await audit({ "SKILL.md": text, "references/deep/deep.md": TABLES });
    expect(result.findings).toMatchObject([{ subject: "references/gone.md", severity: "high" }]);
    expect(result.check("catalog-drift").metrics).toEqual({ rows: 2 });
  });
});

describe("the cross-reference map", () => {
  const withMap = (map) => ({ "SKILL.md": navigator({ map }) });

  test.each([
    "- **Heights** → `tide-tables`, `tables`, `tide-tables.md` or [it](references/tide-tables.md).",
    "* **Surge email** → start at `alerts` for\n  `alertLevel`, `send-mail` and `README.md`.",
    "For chart datum, `tables` has the answer.",
    '- **"It takes too long"** → `alerts`.',
  ])("accepts %j", async (map) => {
    const result = await audit(withMap(map));
    expect([result.findings, result.check("cross-reference").status]).toEqual([[], "pass"]);
  });

  test.each([
    ["- **Berths** → `berths`.", "berths"],
    ["- **Heights** → `tables`; cross to `tide-berths` for moorings.", "tide-berths"],
    ["- **Berths**: [berths](references/berths.md).", "references/berths.md"],
    ["- **Chart datum in metres** → `alerts`.", "Chart datum in metres"],
  ])("finds %j", async (map, subject) => {
    expect((await audit(withMap(map))).findings).toMatchObject([{ rule: "cross-reference", line: 12, subject }]);
  });

  test("an empty map does not apply", async () => {
    const result = await audit(withMap("*(populated as references accumulate)*"));
    expect(result.check("cross-reference")).toMatchObject({ status: "n/a", summary: "the map is empty" });
  });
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
