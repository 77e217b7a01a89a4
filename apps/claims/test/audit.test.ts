import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { Workspace } from "../../../packages/repo/src/index.ts";
import { cli, placesOf, report, TODAY } from "../../../test/support/cli.ts";
import { readText, tempFolder, treeOf } from "../../../test/support/files.ts";
import { auditDraft, CITE, DRAFT, PLAN, project, SOUND, STUDY } from "../../../test/support/research.ts";
import { testRuleExamples } from "../../../test/support/rule-examples.ts";
import { auditClaims, claimsChecks } from "../src/index.ts";

const blocking = ({ findings }) => findings.filter(({ severity }) => severity !== "low").map(({ rule }) => rule);
const section = ({ audits }, title) => audits[0].sections.find((one) => one.title === title);
const canonical = (...figures) => ({ "reference/canonical-figures.json": JSON.stringify({ figures }) });

testRuleExamples(
  claimsChecks.filter(({ id }) => id !== "readable-files"),
  ["claims", DRAFT],
);

test("the terminal report sets the draft beside its source", async () => {
  const folder = tempFolder(project(`Crews are content. The line operates 16 ferries. ${CITE}`));
  await expect((await cli(["claims", DRAFT, "--now", TODAY], folder)).stdout).toMatchFileSnapshot(
    "snapshots/report.txt",
  );
});

test.each([
  ["## Sources\n\nCrew turnover reached 31%.", "unsupported-claim"],
  ["Hulls are good.[^1]\n\n[^1]: Crew turnover reached 31%.", "unsupported-claim"],
  ["## The line operates 19 ferries", "number-drift"],
  ["The yard employs 85 mechanics, which would be a record.", "unsupported-claim"],
  ["```\nferry --list\n\nCrew turnover reached 31%.", "unsupported-claim"],
  ["Comments open with `<!--` here. Crew turnover reached 31%.", "unsupported-claim"],
  ["Crews are restless [EMERGING: turnover reached 31%].", "unsupported-claim"],
  ["Use rose to 85 trips a day.", "unsupported-claim"],
  ["Crew turnover reached ３１％.", "unsupported-claim"],
  ["The port has 400 sources of revenue.", "unsupported-claim"],
  [`Storms wrecked three piers. ${CITE}`, "unsupported-claim"],
  [`Fuel use rose by up to 8%. ${CITE}`, "misrepresented"],
  [`The line does not operate 14 ferries. ${CITE}`, "misrepresented"],
])("%j does not slip past the gate", async (text, rule) => {
  const result = await auditDraft(text);
  expect([result.exit, ...blocking(result)]).toEqual([1, rule]);
});

test.each([
  '## Sources\n\n- Ito, "Why 90% of piers rot", page 14',
  "## The next 5 years",
  "The piers are old, so we should add 4 inspections.",
  "We recommend 4 inspections.",
  `Fuel use fell by up to 8%. ${CITE}`,
  `Fuel savings rose by up to 8%. ${CITE}`,
])("%j raises no alarm", async (text) => {
  expect(blocking(await auditDraft(text))).toEqual([]);
});

test("the same digits with another noun are left to a reader", async () => {
  const { exit, findings } = await auditDraft(`The line operates 14 buses. ${CITE}`, {}, "--verbose");
  expect([exit, findings]).toMatchObject([0, [{ rule: "misrepresented", confidence: "speculative" }]]);
});

test.each([
  ["Ticket revenue was €3.2 million.", "number-drift"],
  ["48 islanders work on board.", "range-narrowed"],
  ["61% of passengers travel daily.", "qualifier-dropped"],
  ['A captain said "the new hulls handle swell well".', "misrepresented"],
  ['A captain said "nobody misses the old paddle steamers".', "unsupported-claim"],
  ["According to Harbour Weekly, the line operates 14 ferries.", "misrepresented"],
  ["Ito et al. (2025) praise the hulls.", "misrepresented"],
  ["Five sources agree that the hulls are good.", "overstated-confidence"],
  ["The hulls are good [Source: cross-reference.md].", "dead-citation"],
])("%s fails as %s", async (text, rule) => {
  const result = await auditDraft(`${text} ${CITE}`);
  expect([result.exit, ...blocking(result)]).toEqual([1, rule]);
});

test.each([
  "Ticket revenue was about €3.2 million.",
  "Polled commuters save from 10 to 25 minutes a trip.",
  "In a survey, 61% of passengers said they travel daily.",
  'A captain said "the new hulls handle swell well…".',
  "A captain said “The new hulls [on the line] handle swell well, but not ice.”",
  'Ask them "do the new hulls handle swell and ice well?"',
  "This is not yet confirmed by multiple sources.",
  "It is confirmed by multiple sources (Orla, Tarn and Kettle).",
])("%s passes", async (text) => {
  const result = await auditDraft(`${text} ${CITE}`);
  expect([result.exit, ...blocking(result)]).toEqual([0]);
});

test("encodings and line endings give the same findings", async () => {
  const files = project(`The line operates\n16 ferries. ${CITE}\n\n- Fuel use dropped by 8%. ${CITE}`);
  const saved = [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replaceAll("\n", "\r"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  ];
  for (const save of saved) {
    const folder = tempFolder(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)])));
    expect(placesOf(await report(["claims", DRAFT], folder))).toEqual([
      "number-drift 01-fleet.md:6",
      "qualifier-dropped 01-fleet.md:8",
    ]);
  }
});

describe("evidence", () => {
  const CLAIM = "The harbour has 31 moorings.";

  test.each(["cross-reference.md", "STATE.md", "drafts/02-routes.md", "outputs/01-fleet.md", "outputs/00-summary.md"])(
    "%s is none",
    async (name) => {
      expect(blocking(await auditDraft(CLAIM, { [name]: CLAIM, "research-plan.md": PLAN }))).toEqual([
        "unsupported-claim",
      ]);
    },
  );

  test("an earlier output is", async () => {
    expect(placesOf(await auditDraft(CLAIM, { "outputs/00-scope.md": CLAIM }))).toEqual([
      "missing-attribution 01-fleet.md:5",
    ]);
  });

  test("a note that cannot be read is named, and fails the gate", async () => {
    const result = await auditDraft(SOUND, { "notes/scan.md": "\0\u0001" });
    expect([result.exit, ...placesOf(result)]).toEqual([1, "unreadable-file scan.md:1"]);
  });

  test("the project's standards set wording, age and rounding", async () => {
    const text = `It is rock solid. ${CITE}\n\nTicket revenue was about €3.2 million. ${CITE}`;
    const standards = {
      "reference/writing-standards.md": '- **4+ sources** — Say "rock solid."\n- Do not round.\n',
      "reference/source-standards.md": "- Flag anything older than 1 year.\n",
    };
    const rules = async (more) =>
      (await auditDraft(text, { ...more, "notes/ferry-study.md": STUDY.replace("in 2026", "in 2024") })).findings
        .map(({ rule }) => rule)
        .sort();
    expect(await rules({})).toEqual([]);
    expect(await rules(standards)).toEqual(["number-drift", "overstated-confidence", "stale-data"]);
  });

  test("a recorded dispute blocks until it is resolved", async () => {
    const recorded = (status) => ({
      "notes/census.md": "The line operates 17 ferries.\n",
      "cross-reference.md": `## Contradictions\n\n- ferry-study.md says 14 and census.md 17: ${status}\n`,
    });
    expect(blocking(await auditDraft(SOUND, recorded("unresolved")))).toEqual(["contradiction-ignored"]);
    expect(blocking(await auditDraft(SOUND, recorded("resolved: the study is newer")))).toEqual([]);
  });

  test.each([
    "In 2019 the line operated 9 ferries.",
    "The rival operates 9 ferries.",
    "The line operates 9 electric ferries.",
  ])("%s is no inconsistency", async (other) => {
    expect(blocking(await auditDraft(SOUND, { "outputs/00-scope.md": other }))).toEqual([]);
  });
});

describe("the registries", () => {
  test("an absent registry is noted", async () => {
    expect((await auditDraft(SOUND)).check("canonical-figures")).toMatchObject({
      status: "n/a",
      summary: /registry yet/,
    });
  });

  test("a figure is linked by its words, not by its value", async () => {
    const ferries = (id) =>
      canonical({ id, value: 15, unit: "ferries" }, { id: "pier-count", value: 14, unit: "piers" });
    expect(blocking(await auditDraft(SOUND, ferries("ferry-count")))).toEqual(["canonical-mismatch"]);
    expect(blocking(await auditDraft(SOUND, ferries("retired-ferry-count")))).toEqual([]);
  });

  test.each(["{ broken", '{"figures": {}}', '{"figures": [{"id": "a"}]}'])("%s stops the audit", async (text) => {
    const folder = tempFolder(project(SOUND, { "reference/canonical-figures.json": text }));
    const before = treeOf(folder);
    expect(await cli(["claims", DRAFT, "--promote"], folder)).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(/canonical-figures\.json.*corrupt/),
    });
    expect(treeOf(folder)).toEqual(before);
    expect((await report([], folder)).check("gate").status).toBe("fail");
  });
});

describe("the gate", () => {
  const NARROWED = `Polled commuters save 20 minutes a trip. ${CITE}`;

  test.each([
    ["--skip", "range-narrowed"],
    ["--skip", "figures"],
    ["--only", "stale-data"],
    ["--fail-on", "none"],
  ])("%s %s neither passes nor promotes", async (...flags) => {
    const folder = tempFolder(project(NARROWED));
    expect((await report(["claims", DRAFT, ...flags], folder)).exit).toBe(1);
    const result = await report(["claims", DRAFT, "--promote", ...flags], folder);
    expect([result.exit, result.check("gate").status, "research/outputs" in treeOf(folder)]).toEqual([
      1,
      "fail",
      false,
    ]);
    expect(readText(folder, "research/audits/01-fleet-audit.md")).toContain("range-narrowed");
  });

  test("it says what a selection hides", async () => {
    const result = await auditDraft(NARROWED, {}, "--skip", "range-narrowed");
    expect(result.unchecked).toMatchObject([{ reason: "--skip left out `range-narrowed`" }]);
    expect(result.findings).toEqual([]);
    expect(result.check("gate").summary).toContain("1 hidden");
  });

  test("a stored decision does not reach it", async () => {
    const root = tempFolder(project(NARROWED));
    const { audit, findings } = await auditClaims(`${root}/${DRAFT}`, {
      root,
      now: new Date(TODAY),
      workspace: new Workspace(),
      adjust: () => undefined,
    });
    expect([findings.length, audit.checks.at(-1).status]).toEqual([1, "fail"]);
  });

  test("what it cannot judge is counted, and does not block", async () => {
    const result = await auditDraft(`${SOUND}\n\nIslanders love the line.`);
    expect(result).toMatchObject({ exit: 0, findings: [] });
    expect(section(result, "Verdict").lines).toEqual(["PASS: 1 of 1 checked claim traced, 1 not checked"]);
  });
});

test.each([
  [["High"], "", "Low"],
  [["Moderate"], "", "Insufficient"],
  [["High", "High"], "", "Moderate"],
  [["Moderate", "Mixed"], "", "Low"],
  [["Low", "Low"], "", "Insufficient"],
  [["High", "Moderate", "Moderate", "Low"], "", "High"],
  [["High", "High", "High", "High"], " in 2019", "Moderate"],
])("sources of %j credibility%s give the tier %s, and pass", async (labels, when, tier) => {
  const facts = ["Ridership rose 6%", "Fares fell 3%", "Delays dropped 9%", "Freight grew 4%"].map(
    (fact) => `${fact}${when}.`,
  );
  const notes = Object.fromEntries(
    labels.map((label, n) => [`notes/n-${n}.md`, `**Credibility:** ${label}\n\n${facts[n]}\n`]),
  );
  const result = await auditDraft(labels.map((_, n) => `${facts[n]} [n-${n}.md]`).join("\n\n"), notes);
  expect([result.exit, section(result, "Section confidence tiers").rows[0][1]]).toEqual([0, tier]);
});

describe("targets", () => {
  const loose = { "post.md": "The line operates 16 ferries.\n", "evidence/deep/study.txt": STUDY };

  test("--sources needs no research layout, and leaves the document out of its own evidence", async () => {
    for (const sources of ["evidence", "."]) {
      expect(placesOf(await report(["claims", "post.md", "--sources", sources], tempFolder(loose)))).toEqual([
        "number-drift post.md:1",
      ]);
    }
  });

  test.each([
    [["post.md"], /--sources/],
    [["gone.md"], /gone\.md: no such file/],
    [["post.md", "--sources", "gone"], /gone: no such file/],
    [["post.md", "--sources", "evidence", "--promote"], /cannot be combined/],
    [[DRAFT, "--promote", "--fix"], /cannot be combined/],
    [["research/notes/ferry-study.md", "--promote"], /drafts folder/],
    [[DRAFT, "--replace"], /needs --promote/],
    [["evidence"], /holds a draft/],
  ])("%j is refused", async (args, message) => {
    const { exit, stderr } = await cli(["claims", ...args], tempFolder({ ...loose, ...project() }));
    expect([exit, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("bare audit finds a research project's drafts, and no other drafts", async () => {
    const nested = Object.entries(project()).map(([name, text]) => [`team/${name}`, text]);
    const { audits } = await report(
      [],
      tempFolder({ ...Object.fromEntries(nested), "blog/drafts/post.md": "63% agree.\n" }),
    );
    expect(audits.map(({ target }) => target)).toEqual([`team/${DRAFT}`]);
  });

  test("--fix repairs the draft", async () => {
    const folder = tempFolder(project(`Fuel use dropped by 8%. ${CITE}`));
    expect((await report(["claims", DRAFT, "--fix", "--yes"], folder)).exit).toBe(0);
    expect(readText(folder, DRAFT)).toContain("by up to 8%");
  });

  test("the bundled example has its three defects", async () => {
    const folder = fileURLToPath(new URL("../../../examples/island-ferries", import.meta.url));
    expect(blocking(await report(["claims"], folder))).toEqual([
      "range-narrowed",
      "overstated-confidence",
      "own-count-wrong",
    ]);
  });
});
