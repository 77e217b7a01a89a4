import { generate, type Result, timeCli, within } from "../measure.ts";

const NOTES = 500;
const FACTS_PER_NOTE = 24;
const CLAIMS = 2000;
/** One claim in this many gets a wrong figure, and one in this many no citation. */
const WRONG_EVERY = 20;
const UNCITED_EVERY = 7;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const SYLLABLES = "ba do fi gu ka lo mi nu pa ro ta vo zu bri cla dro fen gor hul jin".split(" ");

/** Invented words from a vocabulary of 8,000, of which a few are very common, as in real prose. */
function words(count: number): string {
  return Array.from({ length: count }, () => {
    const rank = Math.floor(8000 ** random());
    return `${[rank % 20, Math.floor(rank / 20) % 20, Math.floor(rank / 400)].map((digit) => SYLLABLES[digit]).join("")}k`;
  }).join(" ");
}

const FORMS = [
  (n: number) => `${n}%`,
  (n: number) => `$${n}.5 million`,
  (n: number) => `${n}–${n + 7} days`,
  (n: number) => `${n} ${words(1)}s`,
];

function fact(index: number): { right: string; wrong: string } {
  const [opening, value, closing] = [`The ${words(4)} reached`, 2 + Math.floor(random() * 60), `for the ${words(4)}.`];
  const figure = FORMS[index % FORMS.length]?.(value) ?? "";
  const changed = figure.replace(/\d+/g, (digits) => String(Number(digits) + 31));
  return { right: `${opening} ${figure} ${closing}`, wrong: `${opening} ${changed} ${closing}` };
}

export async function run(): Promise<Result[]> {
  const notes = Array.from({ length: NOTES }, () => Array.from({ length: FACTS_PER_NOTE }, (_, index) => fact(index)));
  const claims = Array.from({ length: CLAIMS }, (_, index) => {
    const { right = "", wrong = "" } = notes[index % NOTES]?.[Math.floor(index / NOTES) * 5] ?? {};
    const heading = index % 25 === 0 ? `## The ${words(2)}\n\n` : "";
    const citation = index % UNCITED_EVERY === 0 ? "" : ` [Source: note-${index % NOTES}.md]`;
    return `${heading}${index % WRONG_EVERY === 0 ? wrong : right}${citation}`;
  });
  const folder = generate([
    ...notes.map((facts, index): [string, string] => [
      `research/notes/note-${index}.md`,
      `# The ${words(3)}\n\n**Credibility:** High\n\n${facts.map(({ right }) => `- ${right} It is ${words(8)}.`).join("\n")}\n`,
    ]),
    ["research/drafts/01-large.md", `# Large\n\n${claims.join("\n\n")}\n`],
  ]);

  const timing = timeCli(["claims", "research/drafts/01-large.md"], folder);
  const checked = timing.report.audits[0]?.checks.find(({ id }) => id === "gate")?.metrics?.checked;
  const faulted = new Set(timing.report.findings.filter(({ severity }) => severity === "high").map(({ line }) => line))
    .size;
  return [
    within(`${CLAIMS} claims against ${NOTES} notes`, timing, { seconds: 5, mebibytes: 300 }),
    {
      what: "claims checked, and claims faulted",
      figure: `${checked}, ${faulted}`,
      bar: `${CLAIMS}, ${CLAIMS / WRONG_EVERY}`,
      holds: checked === CLAIMS && faulted === CLAIMS / WRONG_EVERY,
    },
  ];
}
