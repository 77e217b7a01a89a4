// A small, sound contextualizer to plant defects in.
export const FOLDER = ".claude/skills/tide-context";
const SHA = "c4".repeat(20);
export const PIN = `https://github.com/example/tide/blob/${SHA}`;

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const reference = (title, ...paragraphs) =>
  `# ${title}\n\n${paragraphs.map((text) => `${text} [source](${PIN}/${title.toLowerCase()}.ts)`).join("\n\n")}\n`;

export const TABLES = reference(
  "Tables",
  "Tide tables list high and low water for a harbour; `predictTide` computes them.",
  "Heights are in metres above chart datum.",
  "Times follow the harbour's zone.",
);

const ALERTS = reference(
  "Alerts",
  "Flood alerts reach subscribers by email when a surge passes `alertLevel`.",
  "They repeat hourly.",
);

/** The first catalog row is line 7 and the first map rule is line 12. */
export const navigator = ({
  row = "Tide tables, water heights and `predictTide`.",
  map = "- **Flood alerts** → `alerts`.",
} = {}) =>
  `# Context navigator

## Catalog

| Reference | Description |
|---|---|
| [tables](references/tide-tables.md) | ${row} |
| [alerts](references/tide-alerts.md) | Flood alerts, subscribers and surge levels. |

## Cross-reference map

${map}
`;

export const reviewState = (state, at) => json({ schema_version: 1, review_state: state, reviewed_at: at });

export const source = (fields = {}, lifecycle = {}) => ({
  id: "tide",
  kind: "git-managed",
  url: "https://github.com/example/tide",
  status: "confirmed",
  lifecycle: { state: "reachable", last_checked: "2026-11-15T09:31:00Z", last_checked_sha: SHA, ...lifecycle },
  ...fields,
});

export const sources = (...list) => json({ schema_version: 1, sources: list });

/** Files by path from the project, with `changes` by path inside the contextualizer; null leaves a file out. */
export function contextualizer(changes = {}, folder = FOLDER) {
  const files = {
    "SKILL.md": navigator(),
    "references/tide-tables.md": TABLES,
    "references/tide-alerts.md": ALERTS,
    "research/review-state.json": reviewState("reviewed", "2026-12-01T14:00:00Z"),
    "research/source-paths.json": sources(source()),
    "verify.sh": { text: "exit 0\n", mode: 0o755 },
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(files).flatMap(([name, content]) => (content === null ? [] : [[`${folder}/${name}`, content]])),
  );
}

/** One safe fix and one unsafe fix. */
export const STALE = {
  "research/review-state.json": reviewState("reviewed", "2026-04-02T14:00:00Z"),
  "references/tide-tables.md": `${TABLES}\nHeights are rounded as of 2026-02-01.\n`,
};
