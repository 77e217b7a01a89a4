import type { ExampleCommits } from "@audit/core";

interface ExampleRun {
  phases?: Record<string, object>;
  /** Further fields of the checkpoint. */
  checkpoint?: object;
  /** By path from the run's folder. */
  files?: Record<string, string>;
}

/** A project with these complete runs, `arc-1`, `arc-2`… */
export function withRuns(...runs: ExampleRun[]): ExampleCommits {
  const files = runs.flatMap(({ phases = {}, checkpoint, files = {} }, index) => {
    const completed = Object.entries({ ...phases, ship: {} }).map(([name, phase]) => [
      name,
      { status: "completed", ...phase },
    ]);
    return [
      [
        `.rune/arc/arc-${index + 1}/checkpoint.json`,
        JSON.stringify({ ...checkpoint, phases: Object.fromEntries(completed) }),
      ],
      ...Object.entries(files).map(([name, text]) => [`tmp/arc/arc-${index + 1}/${name}`, text]),
    ];
  });
  return [{ "src/cart.ts": "export const total = 0;\n", ...Object.fromEntries(files) }];
}

/** A review with one finding for each title, and with `outcomes` its resolution report. */
export function review(titles: string[], outcomes: string[] = []): Record<string, string> {
  const items = titles.map((title, index) => `- **[SEC-${index + 1}] ${title}**\n`);
  const resolved = outcomes.map((outcome, index) => `<!-- RESOLVED:SEC-${index + 1}:${outcome} -->\n`);
  return { "tome.md": `## P2\n\n${items.join("")}`, "resolution-report.md": resolved.join("") };
}

export function verdict(phase: string, score: number, more: object = {}): Record<string, string> {
  return { [`qa/${phase}-verdict.json`]: JSON.stringify({ scores: { overall_score: score }, ...more }) };
}

/** A work summary with one row of status and commit for each task. */
export function summary(rows: string[], aggregate = ""): Record<string, string> {
  const table = rows.map((row, index) => `| ${index + 1} | ${row} |\n`).join("");
  return { "work-summary.md": `${aggregate}\n\n| Task ID | Status | Commit SHA |\n|-|-|-|\n${table}` };
}

export const THREE_TITLES = ["Token is logged", "Query is not escaped", "Price can be negative"];
