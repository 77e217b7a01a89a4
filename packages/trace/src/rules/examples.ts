import type { ExampleCommits } from "@audit/core";

export const CITE = "[Source: ferry-study.md]";

export const STUDY = `# Ferry study

- The line operates 14 ferries.
- Polled commuters save 10–25 minutes a trip.
- Fuel use dropped by up to 8%.
- Ticket revenue was €3.2 million in 2019.
- A captain said: "the new hulls handle winter swell well".
`;

/** A research project whose one draft says `text`. */
export function ferryProject(text: string, more: Record<string, string> = {}): ExampleCommits {
  const files = Object.entries(more).map(([name, content]) => [`research/${name}`, content]);
  return [
    {
      "research/notes/ferry-study.md": STUDY,
      "research/drafts/01-fleet.md": `# Fleet\n\n${text}\n`,
      ...Object.fromEntries(files),
    },
  ];
}

/** An example whose two sides differ only in the draft. */
export function drafts(
  bad: string,
  good: string,
  more: Record<string, string> = {},
): { bad: ExampleCommits; good: ExampleCommits } {
  return { bad: ferryProject(bad, more), good: ferryProject(good, more) };
}
