import { describe, expect, test } from "vitest";
import { CITE } from "../../../test/support/research.ts";
import { applyReplacements } from "../../core/src/index.ts";
import { blocking, checkDraft, HEAD } from "./support.ts";

const FLEET = "The line operates 14 ferries.";
const table = (header, ...rows) => [`| ${header} |`, "|---|---|", ...rows.map((row) => `| ${row} |`)].join("\n");
const cited = (text) => (text.endsWith("|") ? `${text}\n\n${CITE}` : `${text} ${CITE}`);

/** The draft after its fixes of these kinds, where the study says `note`. */
async function after(kinds, text, note, { notes, figures } = {}) {
  const basis = { notes: { "ferry-study.md": `# Ferry study\n\n${note}\n`, ...notes }, figures };
  const { findings } = await checkDraft(text, basis);
  const edits = findings.flatMap(({ fix }) => (kinds.includes(fix?.safety) ? fix.edits : []));
  const fixed = applyReplacements(HEAD + text, edits).slice(HEAD.length);
  return { findings, text: fixed, isBlocked: blocking(await checkDraft(fixed, basis)).length > 0 };
}
const SAFE = ["safe"];
const UNSAFE = ["safe", "unsafe"];

test.each([
  ["The line operates 16 ferries.", "- the line operates **14** ferries", FLEET],
  ["The line\noperates 16 ferries.", FLEET, "The line\noperates 14 ferries."],
  ["The line operates about 19 ferries.", FLEET, FLEET],
  ["Sixteen ferries serve the isles.", "Fourteen ferries serve the isles.", "Fourteen ferries serve the isles."],
  ["Commuters save 20 minutes a trip.", "Commuters save 10–25 minutes a trip.", "Commuters save 10–25 minutes a trip."],
  ["Fuel use dropped by 8%.", "Fuel use dropped by up to 8%.", "Fuel use dropped by up to 8%."],
  ["Commuters save 20 minutes.", "Commuters save 10–25 minutes on most trips.", "Commuters save 10–25 minutes."],
  ["In 2026 fares rose 9%.", "In 2026 fares rose 6%.", "In 2026 fares rose 6%."],
  [
    table("Route | Ferries", "North | 16", "South | 3"),
    table("Route | Ferries", "North | 14", "South | 3"),
    table("Route | Ferries", "North | 14", "South | 3"),
  ],
])("%j, the source's own sentence, is corrected", async (text, note, right) => {
  expect((await after(SAFE, cited(text), note)).text).toBe(cited(right));
});

describe("another fact than the source's", () => {
  test.each([
    ["verb", "The line sold 12 ferries.", FLEET],
    ["subject", "The rival operates 12 ferries.", FLEET],
    ["place", "The ferry market in Norway is worth €2 billion.", "The ferry market is worth €40 billion."],
    ["year", "In 2025 the line operated 12 ferries.", "In 2026 the line operated 14 ferries."],
    ["negation", "The line does not operate 12 ferries.", "The line does operate 14 ferries."],
    ["second figure", "The line operates 55 ferries, up from 50.", FLEET],
    ["second figure that is right", "The line operates 55 ferries, up from 14.", FLEET],
    ["pair, swapped", "Fares went from €9 to €7.", "Fares went from €7 to €9."],
    ["range", "Each day the line operates 2-3 ferries.", "Each day the line operates 14 ferries in all."],
    ["bound", "Last winter fuel use dropped by at least 9%.", "Fuel use dropped by up to 8% last winter."],
    ["row", table("Route | Ferries", "East | 16"), table("Route | Ferries", "North | 14")],
    ["column", table("Route | Ferries sold", "North | 16"), table("Route | Ferries", "North | 14")],
    ["scale", table("Route | Riders (thousands)", "North | 16"), table("Route | Riders", "North | 14,000")],
  ])("no fix makes it one: %s", async (_, text, note) => {
    expect(await after(UNSAFE, cited(text), note)).toMatchObject({ isBlocked: true, text: cited(text) });
  });

  test.each([
    ["order", "The line leases 12 ferries to the council.", "The council leases 14 ferries to the line."],
    ["small word", "Fares rose by 9%.", "Fares rose to 6%."],
    ["tense", "The line operated 12 ferries.", FLEET],
    ["rest of the sentence", "The line operates 12 ferries.", "The line operates 14 ferries in summer."],
    ["period", "A crossing costs €12.", "A crossing costs €14 a month."],
    ["sentence before", "Kettle is small. It operates 12 ferries.", "Orla is large. It operates 14 ferries."],
    ["lead-in", "In Norway:\n\n- The line operates 12 ferries.", `Worldwide:\n\n- ${FLEET}`],
    ["item above", "- Norway\n  - The line operates 12 ferries.", `- Worldwide\n  - ${FLEET}`],
    ["dated heading", "### 2025\n\nThe line operates 12 ferries.", FLEET],
    ["section", "### Norway\n\nThe line operates 12 ferries.", `## World\n\n${FLEET}\n\n## Norway\n\nUnknown.`],
    ["struck-out source", "The line operates 12 ferries.", `~~${FLEET}~~`],
    ["name in code", "Route `r1` operates 12 ferries.", "Route `r2` operates 14 ferries."],
    ["twin in the draft", `The line operates 12 ferries. ${CITE}\n\n### World\n\n${FLEET}`, FLEET],
  ])("no safe fix makes it one: %s", async (_, text, note) => {
    const result = await after(SAFE, cited(text), note);
    expect(result).toMatchObject({ isBlocked: true, text: cited(text) });
    for (const { fix } of result.findings.filter(({ fix }) => fix)) expect(fix.warning).toMatch(/same thing/);
  });
});

test("a sentence that another note has with the draft's value is not corrected safely", async () => {
  const text = cited("The line operates 16 ferries.");
  const more = { notes: { "census.md": "The line operates 16 ferries.\n" } };
  expect(await after(SAFE, text, FLEET, more)).toMatchObject({ isBlocked: true, text });
});

test("a reworded sentence gets its range back only by an unsafe fix", async () => {
  const [text, note] = [cited("On a trip, commuters save 20 minutes."), "Commuters save 10–25 minutes a trip."];
  expect((await after(SAFE, text, note)).text).toBe(text);
  expect((await after(UNSAFE, text, note)).text).toBe(text.replace("20", "10–25"));
});

test.each([
  ["The line saw an 8% drop in fuel use.", "Fuel use dropped by up to 8%."],
  ["The total length is 30 km (12 km north, 24 km south).", "It is 12 km north and 24 km south."],
  ['A captain said "new hulls handle any swell" today.', 'A captain said "I find that new hulls handle swell well".'],
])("%j is not garbled", async (text, note) => {
  expect(await after(UNSAFE, cited(text), note)).toMatchObject({ isBlocked: true, text: cited(text) });
});

test("a canonical figure is never copied in safely", async () => {
  const figures = [{ id: "pier-count", value: 7, unit: "piers" }];
  const more = { figures };
  expect((await after(SAFE, "Storms hit 6 piers.", FLEET, more)).text).toContain("6 piers");
  expect((await after(UNSAFE, "It has 6 piers.", FLEET, more)).text).toBe("It has 7 piers.");
});

test.each([
  [`The harbour has 31 moorings. ${CITE}`, "The harbour has 31 moorings. [Source: harbour.md]"],
  [`The harbour lost 31 moorings. ${CITE}`],
  ["The harbour has 31 moorings. [Source: ferry-study.md, Section 2]"],
])("the citation of %j moves only for the other note's own sentence", async (text, right = text) => {
  const more = { notes: { "harbour.md": "The harbour has 31 moorings.\n" } };
  expect((await after(SAFE, text, FLEET, more)).text).toBe(right);
});

test("a figure that its neighbour accounts for is no rival of a range", async () => {
  const note = "- Two rounds: (1) Dock Trial with 4 pilots of mixed ages, (2) Sea Panel of 10-25.";
  const rounds = (dock, sea) =>
    cited(
      `A hull is tested in two rounds: a dock trial with ${dock} pilots of mixed ages, and a sea panel with ${sea} pilots.`,
    );
  expect(await after(SAFE, rounds(4, "10-25"), note)).toMatchObject({ isBlocked: false, text: rounds(4, "10-25") });
  expect(await after(UNSAFE, rounds(4, "30-45"), note)).toMatchObject({ isBlocked: true, text: rounds(4, "30-45") });
});

test.each([
  [FLEET, cited(FLEET)],
  ["Our brochure shows 14 ferries in harbour at dawn.", "Our brochure shows 14 ferries in harbour at dawn."],
])("%j gains a citation only on a close match", async (text, right) => {
  const result = await after(UNSAFE, text, FLEET);
  expect(result.text).toBe(right);
});
