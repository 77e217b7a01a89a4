// Time on text that is made to be slow: it must grow in step with the length, and stay bearable at the limits.
import { execFileSync } from "node:child_process";
import { LIMITS } from "../../packages/core/src/index.ts";
import { fileOf, LEADS, lineOf, PASSAGES, projectWith, RUNS } from "../awkward-text.ts";
import { generate, type Result, timeCli, within } from "../measure.ts";
import { PARSERS } from "../parsers.ts";

/** Four times the text takes sixteen times as long where time is quadratic. */
const MAX_GROWTH = 8;
/** A call that is quicker than this shows only noise. */
const NOISE_SECONDS = 0.02;

function cpuSeconds(call: () => unknown): number {
  const start = process.cpuUsage();
  try {
    call();
  } catch (error) {
    if (!(error as { isPastLimit?: boolean }).isPastLimit) throw error;
  }
  return process.cpuUsage(start).user / 1e6;
}

function growthResult(what: string, growth: number, detail = ""): Result {
  const figure = `×${growth.toFixed(1)}${detail}`;
  return { what: `${what}, on four times the text`, figure, bar: `×${MAX_GROWTH}`, holds: growth <= MAX_GROWTH };
}

function parserResults(): Result[] {
  return Object.entries(PARSERS).map(([name, parse]) => {
    const growths = RUNS.map((run, index) => {
      const time = (length: number): number =>
        cpuSeconds(() => ["", LEADS[index % LEADS.length]].map((lead) => parse(lead + lineOf(run, length))));
      const growth = (): number => time(48_000) / Math.max(time(12_000), NOISE_SECONDS / 4);
      const first = growth();
      // A collection of garbage can fall into any one timing.
      return { run, growth: first > 4 ? Math.min(first, growth(), growth()) : first };
    });
    const worst = growths.reduce((a, b) => (b.growth > a.growth ? b : a));
    return growthResult(`${name}, the worst of ${RUNS.length} runs`, worst.growth, ` on ${JSON.stringify(worst.run)}`);
  });
}

function audit(files: Record<string, string>): ReturnType<typeof timeCli> {
  const folder = generate(Object.entries(files));
  const git = (command: string): unknown => execFileSync("git", command.split(" "), { cwd: folder });
  git("init --quiet");
  git("-c user.name=bench -c user.email=bench@example.com commit --quiet --allow-empty -m start");
  return timeCli(["--verbose", "--profile", "strict,portable,rune"], folder);
}

/** One project for each run or passage, each in a folder of its own, so that one that is left out hides no other. */
function projects(
  shapes: readonly string[],
  make: (shape: string, index: number) => Record<string, string>,
): Record<string, string> {
  return Object.fromEntries(
    shapes.flatMap((shape, index) =>
      Object.entries(make(shape, index)).map(([path, text]) => [`p${index}/${path}`, text]),
    ),
  );
}

function cliResults(): Result[] {
  const onLines = (length: number): number =>
    audit(
      projects(RUNS, (run, index) =>
        projectWith(`${LEADS[index % LEADS.length]}${lineOf(run, length)}\n`, lineOf(run, length / 4)),
      ),
    ).seconds;
  const onPassages = (length: number): number =>
    audit(projects(PASSAGES, (passage) => projectWith(fileOf(passage, length), "a"))).seconds;
  return [
    growthResult(`audit, ${RUNS.length} runs in every kind of file`, onLines(8000) / onLines(2000)),
    growthResult(
      `audit, ${PASSAGES.length} repeated passages in every kind of file`,
      onPassages(8000) / onPassages(2000),
    ),
  ];
}

function limitResults(): Result[] {
  const skill = (body: string): Record<string, string> => ({
    ".claude/skills/a/SKILL.md": `---\ndescription: Helps.\n---\n\n${body}`,
  });
  const prose =
    "## Step N\n\nRead `src/part.ts`, then compare each **height** with [the table](SKILL.md) and note what differs. ".concat(
      "The curve follows the harbour's constants. ".repeat(3),
      "\n\n",
    );
  const facts = (cite: string): string =>
    Array.from({ length: LIMITS.researchFigures }, (_, n) => `Pier p${n}x has ${n + 2} berths.${cite}\n\n`).join("");
  const bar = { seconds: 30, mebibytes: 800 };
  const past = audit(skill(">".repeat(LIMITS.fileBytes - 100)));
  return [
    within(
      "a skill just within the limit of characters",
      audit(skill(fileOf(prose, LIMITS.markdownCharacters - 1000))),
      bar,
    ),
    within("a skill of one line just within it", audit(skill(lineOf("[a ", LIMITS.markdownCharacters - 1000))), bar),
    within(
      "a draft and a note at the limit of figures",
      audit({ "research/notes/a.md": facts(""), "research/drafts/01-a.md": facts(" [Source: a.md]") }),
      bar,
    ),
    within("a skill far past the limit", past, { seconds: 1, mebibytes: 200 }),
  ];
}

export async function run(): Promise<Result[]> {
  return [...parserResults(), ...cliResults(), ...limitResults()];
}
