import { expect, test } from "vitest";
import { parseMarkdown } from "../../markdown/src/index.ts";
import { Library, Source, traceDraft } from "../src/index.ts";
import { blocking, checkDraft } from "./support.ts";

const against = (note, text) => checkDraft(`${text} [Source: n.md]`, { notes: { "n.md": `# Note\n\n${note}\n` } });

function statusOf(note, text) {
  const library = new Library([new Source(parseMarkdown(note, "/n.md"))]);
  const draft = new Source(parseMarkdown(`${text} [n.md]`, "/draft.md"), "draft");
  return traceDraft(draft, library, { now: new Date() }).claims[0].status;
}

const ROUTES = "Three routes: (a) North Loop of 14 ferries, (b) South Loop of 9, (c) West Loop of 6.";
const SPELLED_OUT = "a north loop with 14 ferries, a south loop with 9, and a west loop with 6 ferries.";

test.each([
  ["Crews prefer the new hulls in winter.", "In winter, the crews prefer new hulls.", "not-checked"],
  ["Crews prefer the new hulls in winter.", "The crews preferred new hulls.", "traced"],
  ["Crews blame the pilots for delays.", "Pilots blame the crews for delays.", "not-checked"],
  ["Fog may delay winter crossings.", "Fog delays winter crossings.", "not-checked"],
  ["Crews prefer the new hulls.", "All crews prefer the new hulls.", "not-checked"],
  ["The line operates 14 ferries in summer.", "The line operated fourteen ferries.", "traced"],
  [
    "The line operates 14 ferries, says the board. It has 9 tugs.",
    "The line operates 14 ferries; it has 9 tugs.",
    "traced",
  ],
  ["# Quayline\n\nIt operates 14 ferries.", "Quayline operates 14 ferries.", "traced"],
  ["The line has 14 ferries, 9 tugs.", "The line has 14 ferries and 9 tugs.", "traced"],
  ["The line wants 14 ferries or 9 tugs.", "The line wants 14 ferries and 9 tugs.", "not-checked"],
  ["North has 14 ferries; South has 9.", "North has 14 ferries; South has 9 ferries.", "traced"],
  ["North has 14 ferries; South has 9.", "North has 14 ferries; South has 9 tugs.", "not-checked"],
  [ROUTES, `The line sails three routes: ${SPELLED_OUT}`, "traced"],
  [ROUTES, `The line never sails three routes: ${SPELLED_OUT}`, "not-checked"],
  [ROUTES, `Angry critics say the line sails three routes: ${SPELLED_OUT}`, "not-checked"],
  ["Three routes: north, south, west.", "The line closed three routes.", "not-checked"],
  ["The line sold 14 ferries.", "The line has 14 ferries.", "not-checked"],
  ["The line operates 14 ferries.", "The line rarely operates 14 ferries.", "not-checked"],
  ["Radar rarely shortens night crossings.", "Radar shortens night crossings.", "not-checked"],
  ["Radar shortens night crossings, but only in fog.", "Radar shortens night crossings.", "not-checked"],
  ["The line operates 14 ferries.", "The line operates at least 14 ferries.", "not-checked"],
  ["Crews voted for the night timetable.", "Crews voted against the night timetable.", "not-checked"],
  ["Pilots need a licence and a medical.", "Pilots need a licence or a medical.", "not-checked"],
  ["The cure is not more paint but thicker steel.", "The cure is not thicker steel.", "not-checked"],
  ["Tug and ferry uptime was 88% and 92%.", "Tug uptime was 92%, ferry uptime 88%.", "not-checked"],
  ["| Line | Founded |\n|---|---|\n| Rival | 1998 |", "Founded in 1998.", "not-checked"],
  ["The fare does not cover:\n\n- Parking at the north pier", "- Parking at the north pier", "not-checked"],
  ["The fare covers:\n\n- Parking at the north pier", "- Parking at the north pier", "traced"],
  [
    "The line operates 14 ferries.",
    "The line operates 14 ferries, and regulators banned night crossings.",
    "not-checked",
  ],
  [
    "Winter brought a 77% increase in lawsuits against the line.",
    "Winter brought a 77% increase in complaints against the line.",
    "not-checked",
  ],
])("against %j, %j is %s", (note, text, status) => {
  expect(statusOf(note, text)).toBe(status);
});

test("a line that leads into a list is traced only with its items", () => {
  const note =
    "The night fare covers:\n\n- Parking at the north pier\n\nThe night fare does not cover:\n\n- Meals on the upper deck";
  const library = new Library([new Source(parseMarkdown(note, "/n.md"))]);
  const statuses = (item) => {
    const draft = new Source(parseMarkdown(`The night fare covers:\n\n- ${item}`, "/draft.md"), "draft");
    return traceDraft(draft, library, { now: new Date() }).claims.map(({ status }) => status);
  };
  expect(statuses("Parking at the north pier")).toEqual(["traced", "traced"]);
  expect(statuses("Meals on the upper deck")).toEqual(["not-checked", "not-checked"]);
});

test("a reversal that is not sure fails nothing, and is shown as a suspicion", async () => {
  const notes = { "n.md": "The line has no night timetable for the outer islands.\n" };
  const text = "The line abandoned its night timetable for the outer islands. [Source: n.md]";
  const { findings } = await checkDraft(text, { notes, verbose: true });
  expect(findings).toMatchObject([
    { confidence: "speculative", message: expect.stringContaining("may drop a negation") },
  ]);
});

test.each([
  [
    "Pilots may ask for a new route, but cannot directly alter routes.",
    "Pilots may ask for a new route and can alter routes directly.",
    /drops a negation/,
  ],
  [
    "The surcharge is levied on lorries, not on the private cars.",
    "It applies to lorries and private cars.",
    /drops a negation/,
  ],
  [
    "Two ramps let crews load faster by boarding the car decks in parallel.",
    "Crews cannot board car decks in parallel at peak times.",
    /adds a negation/,
  ],
  [
    "Council probes Quayline fare rises under a harbour law.",
    "Council probe into fare rises: the council is not probing Quayline under a harbour statute.",
    /adds a negation/,
  ],
  [
    "The trial of tugs and barges showed tugs were cheaper and safer.",
    "Trial of tugs and barges: barges were cheaper and safer than tugs.",
    /reverses a comparison/,
  ],
  [
    "Higher trust in the autopilot goes with less chart reading, while higher seniority goes with more chart reading.",
    "Among pilots, higher trust in the autopilot went with more chart reading, while higher seniority went with more chart reading.",
    /reverses a direction/,
  ],
  ["Radar does not shorten night crossings.", "Radar shortens night crossings.", /drops a negation/],
  ["Radar shortens night crossings.", "Radar doesn't shorten night crossings.", /adds a negation/],
  [
    "The trial found no link between fog and delays.",
    "The trial found a link between fog and delays.",
    /drops a negation/,
  ],
  ["Steel hulls last longer than wooden hulls.", "Wooden hulls last longer than steel hulls.", /reverses a comparison/],
  [
    "Steel hulls need more paint than wooden hulls.",
    "Steel hulls need less paint than wooden hulls.",
    /reverses a direction/,
  ],
  ["The new radars are unreliable in thick fog.", "The new radars are reliable in thick fog.", /reverses a direction/],
  ["Most winter crossings are safe.", "Most winter crossings are unsafe.", /reverses a direction/],
  [
    "After the refit, the harbour board reports that radar does not shorten night crossings to the outer islands.",
    "Radar shortens night crossings to the outer islands, which pleased commuters and most local shops.",
    /drops a negation/,
  ],
  [
    "Each hull is inspected without draining the dock, which saves the yard a great deal of labour.",
    "The yard's method: hulls are inspected by draining the dock.",
    /drops a negation/,
  ],
  ["Berths and tug slots are picked by lottery.", "Berths and tug slots are not lottery picked.", /adds a negation/],
  [
    "Across the trial, crews on steel hulls reported lower fatigue at night, and pilots reported calmer docking.",
    "One survey of the fleet found that crews on steel hulls had higher fatigue at night.",
    /reverses a direction/,
  ],
  [
    "The rulebook of the north pier has 11 safety rules.",
    "Its rulebook lists 7 safety rules for the north pier.",
    /11/,
  ],
  ["Radar gave a speedup of $>3,000\\times$ in fog.", "Radar gave a speedup of under 3,000× in fog.", />3,000×/],
  ["On Jan. 20 the court held the ship.", "The court held the ship for 20 days.", /gives `20 days`/],
  ["The pier takes at most 250 cars.", "The pier takes at least 250 cars.", /at most 250/],
  ["The pier handled 4,812 cars in May.", "The pier handled 4,182 cars in May.", /4,812/],
  ["The radar had 88% range and 92% accuracy.", "The radar had 88% range and 29% accuracy.", /92%/],
  ["Crews prefer the new hulls.", "Regulators have banned diesel engines near reefs.", /Nothing in n\.md speaks of/],
  ["The steps of a docking are:\n\n- Slow\n- Turn\n- Moor", "A docking has five steps.", /lists 3/],
])("against %j, %j is found", async (note, text, message) => {
  const { findings } = await against(note, text);
  expect(findings).toMatchObject([{ severity: "high", message: expect.stringMatching(message) }]);
});

test.each([
  ["Steel hulls last longer than wooden hulls.", "Wooden hulls last shorter than steel hulls."],
  ["Radar does not shorten night crossings.", "Radar fails to shorten night crossings."],
  ["Night fares are not higher in winter.", "Night fares are lower in winter."],
  ["Radar shortens night crossings.", "Radar not only shortens night crossings."],
  [
    "Radar shortens night crossings. In fog, radar does not shorten night crossings.",
    "Radar shortens the night crossings a lot.",
  ],
  ["Crews prefer the new hulls.", "This echoes what regulators feared about diesel engines."],
  ["The steps of a docking are:\n\n- Slow\n- Turn\n- Moor", "A docking has three steps."],
  ["| Pier | Berths |\n|---|---|\n| North | 4 |\n| South | 7 |", "The line uses two piers."],
  ["North: 51% meet the standard, 32% partly meet it.\n\nSouth: 44%.", "Only 44% of South piers meet the standard."],
  [
    "| Pier | Cars |\n|---|---|\n| North | 16 |\n\nThe lanes take 9 and 7.",
    "North cars by lane: first lane (9), second lane (7).",
  ],
  ["Punctuality rose from a 17% base rate to 88% with radar.", "Radar: 88% rate."],
  ["Two trials of radar failed, at 7.2% and 9.3%.", "Radar trials failed at 7–9%."],
  ["Load by trip\n\n14.2 50.6 31.5", "Loads ranged over 14.2%–50.6%."],
  ["The fit explains 92.72% of delays.", "The fit has an r² of 0.9272."],
  ["Delays follow the tide.", "Delays follow the tide, as $d_{16} > 10^{-3}$ shows."],
  ["Radar cut delays by `41.5%-44.5%` at night.", "Radar cut delays by 41.5%-44.5%."],
  [`Roles of the crew:\n\n${"- Hand\n".repeat(14)}`, "The crew chart is a 14-role table."],
  ["Hulls are inspected without draining the dock.", "Hulls are inspected in a way that avoids draining the dock."],
  ["The line has no night timetable for winter.", "The line suffers a lack of night timetables for winter."],
  ["The line has no night timetable for winter.", "The line should have a night timetable for winter."],
  ["Crews paint the hulls rather than scrape the decks.", "Crews paint the hulls and scrape the decks at times."],
  ["Less paint on steel hulls means more rust in winter.", "More paint on steel hulls means less rust in winter."],
  ["Night fares are higher on weekdays.", "Night fares are lower on Sundays."],
  ["so the chart file is like 7.2 gigs on the bridge laptop", "The chart file takes 7.2GB."],
  ["The radar sweep takes $0.0012$ seconds.", "A radar sweep takes 0.0012 s."],
  ["Punctuality was 51.93% with radar, against 50.05% without.", "Radar adds 1.9% to punctuality."],
  ["Loading a car ferry took 111.65 seconds.", "Older ramps are slow (111 seconds for loading)."],
  ["The planners tried the timetable with up to 512 sailings.", "Delays stayed rare in a test of 512 sailings."],
  ["Night fares don't appear until step 6.", "Night fares appear at step 6."],
  [
    "Safety needs drills and radar that the line does not mandate.",
    "Safety needs drills and radar, none of which the line mandates.",
  ],
  [
    "The tugs could serve that purpose but are sold as tour boats, not rescue craft.",
    "The tugs could serve as rescue craft but are sold as tour boats.",
  ],
  [
    "The board works to resolve berth disputes at the north pier.",
    "The board works on unresolved berth disputes at the north pier.",
  ],
  [
    "Radar beats sonar in fog because the latter cannot track small boats.",
    "Radar beats sonar in fog by tracking small boats.",
  ],
  [
    "Fog signals matter, but radar matters more.",
    "The point is not that fog signals do not matter, but that radar matters more.",
  ],
  [
    "We sell cutting-edge pumps that drain wet decks and improve safety.",
    "We sell pumps that drain wet decks and increase safety.",
  ],
  [
    "The plan has no fog drill, no ice drill, no night rescue drill.",
    "The plan omits a fog drill, an ice drill, and a night rescue drill.",
  ],
  ["Quayline has a new Seagull with radar.", "The Seagull 2 adds radar to the Quayline fleet."],
  ["The rules are strict.", "Standards 2 through 6 are strict rules."],
])("against %j, %j raises no alarm", async (note, text) => {
  expect(blocking(await against(note, text))).toEqual([]);
});

test.each([
  ["Our goal for next year is 80% full boats.", []],
  ["Spend €40,000 on the north pier.", []],
  ["If delays pass 15%, the trial stops.", []],
  ["The trial succeeds if:\n\n- Boats are 80% full", []],
  ["In Table 3, the hulls do well.", []],
  ['The word is that "the new hulls handle any swell well, but not ice".', ["misrepresented"]],
  ["Criteria 13-14 are met.", []],
  ["Refits cost €40,000 [own] a hull.", []],
  ["Refits cost €40,000 [own] a hull, and turnover reached 31%.", ["unsupported-claim"]],
  ["We found that turnover reached 31%.", ["unsupported-claim"]],
  ["Figure 1 puts turnover at 31%.", ["unsupported-claim"]],
  ["Use of the pier fell 31%.", ["unsupported-claim"]],
])("uncited, %j gives %j", async (text, rules) => {
  expect(blocking(await checkDraft(text))).toEqual(rules);
});

test.each([
  ["Crews are content ([poll](https://example.org/b)).", ["dead-citation"]],
  ["Crews are content. [Source: https://example.org/b]", ["dead-citation"]],
  ["[A poll](https://example.org/b) puts turnover at 31%.", ["dead-citation"]],
  ["Crews are content (http://www.example.org/a/#top).", []],
  ["Tickets are sold through [Quay](https://example.org/b).", []],
  ["## Sources\n\n- https://example.org/b", []],
  ["Turnover reached 31% [[n]].", ["unsupported-claim"]],
])("the citation in %j gives %j", async (text, rules) => {
  const notes = { "n.md": "Crews are content, says https://example.org/a.\n" };
  expect(blocking(await checkDraft(text, { notes }))).toEqual(rules);
});

test("two figures that have changed nouns are both found", async () => {
  const found = await against("The radar had 88% uptime, 92% accuracy.", "It had 92% uptime, 88% accuracy.");
  expect(blocking(found)).toEqual(["number-drift", "number-drift"]);
});

test("one figure's hedge does not excuse another's", async () => {
  const found = await against(
    "Pilots made about 70% of calls.",
    "In roughly 400 [own] trips, pilots made 70% of calls.",
  );
  expect(blocking(found)).toEqual(["qualifier-dropped"]);
});

test("a linked source that opens a sentence covers what the paragraph goes on to say", async () => {
  const notes = { "n.md": "The pier handled 4,812 cars.\n" };
  const { findings } = await checkDraft("[[n]] gives the topic its first hard evidence. It took 4,182 cars.", {
    notes,
  });
  expect(findings).toMatchObject([{ rule: "number-drift" }]);
});

test("a figure that another source gives is not drift from one that merely stands near its words", async () => {
  const notes = {
    "n.md": "Three yards were sold this spring: Keel Works ($4M), Dock Brothers ($9M).\n",
    "other.md": "Keel Works raised $4M at a $35M valuation.\n",
  };
  expect(blocking(await checkDraft("Keel Works — $4M at $35M. [Source: n.md]", { notes }))).toEqual([]);
});

test.each([
  ["2026-08-21", 0],
  ["2026-08-18", 0],
  ["August 2026", 0],
  ["2026-08-22", 1],
  ["2026-07-21", 1],
])(
  "a date that only a note's front matter may give is blamed unless the note is from the week after it: %s",
  async (date, count) => {
    const notes = { "n.md": "---\ningested: 2026-08-21\n---\n\nThe harbour board opened an inquiry into the line.\n" };
    const result = await checkDraft(`The harbour board opened an inquiry on ${date}. [Source: n.md]`, { notes });
    expect(blocking(result)).toHaveLength(count);
  },
);

test("a minus sign may stand for the source's word for a fall", async () => {
  const note = "Time to load a ferry: a 30–50% reduction.";
  expect(blocking(await against(note, "Time to load a ferry: −30–50%."))).toEqual([]);
  expect(blocking(await against(note, "Time to load a ferry: −60–70%."))).toEqual(["number-drift"]);
});

test.each([
  ["", ["missing-attribution"]],
  ["---\nsources:\n  - ferry-study.md\n---\n", []],
])("a true figure under the front matter %j gives %j", async (frontMatter, rules) => {
  const { findings } = await checkDraft("The line operates 14 ferries.", { frontMatter });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
