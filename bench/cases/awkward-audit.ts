// The whole audit on awkward text in every kind of file, since the rules have patterns and loops of their own.
import { audit, growthResult } from "../awkward-measure.ts";
import { fileOf, LEADS, lineOf, PASSAGES, projectWith, RUNS } from "../awkward-text.ts";
import type { Result } from "../measure.ts";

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

export async function run(): Promise<Result[]> {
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
