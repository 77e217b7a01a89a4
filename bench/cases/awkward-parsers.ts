// Each parser on long lines of one thing: its time must grow in step with the length.
import { growthResult } from "../awkward-measure.ts";
import { LEADS, lineOf, RUNS } from "../awkward-text.ts";
import type { Result } from "../measure.ts";
import { PARSERS } from "../parsers.ts";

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

export async function run(): Promise<Result[]> {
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
