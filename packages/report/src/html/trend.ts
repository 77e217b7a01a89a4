import { groupDigits, plural } from "@audit/core";
import type { RecordedRuns } from "../options.ts";
import { column } from "./charts.ts";
import { html, type Markup, part } from "./markup.ts";
import { sectionMarkup } from "./tables.ts";

const RUNS_SHOWN = 12;

type Run = RecordedRuns["runs"][number];

const openIn = (run: Run): number => run.persistent + run.new.length;

export function trendPart(history: RecordedRuns | undefined): Markup | undefined {
  if (!history) return undefined;
  const runs = history.runs.slice(-RUNS_SHOWN);
  if (runs.length === 0)
    return part("trend", "Trend", "No runs are recorded. Add `--record` to an audit to keep one.", []);

  const most = Math.max(...runs.map(openIn));
  const columns = runs.map((run) => {
    const shares = [
      { value: run.persistent, tone: "accent" },
      { value: run.new.length, tone: "medium" },
    ];
    return html`<li><strong>${groupDigits(openIn(run))}</strong>${column(shares, most)}<span class="muted">${run.at.slice(5, 10)}</span></li>`;
  });
  const rows = runs
    .toReversed()
    .map((run) => [
      run.id,
      run.at.slice(0, 10),
      ...[run.new.length, run.resolved.length, run.persistent].map(groupDigits),
      [...new Set(run.audits.map(({ audit }) => audit))].join(", ") +
        (run.audits.some(({ partial }) => partial) ? " (some checks)" : ""),
    ]);
  const which = runs.length < history.runs.length ? `the last ${runs.length} of ` : "";
  return part(
    "trend",
    "Trend",
    `Findings in ${which}${plural(history.runs.length, "recorded run")}.`,
    html`<div class="panels">
    <div class="panel"><p class="legend"><span class="accent">persistent</span><span class="medium">new</span></p><ol class="runs">${columns}</ol></div>
    <div class="panel">${sectionMarkup({ title: "", columns: ["Run", "Date", "New", "Resolved", "Persistent", "Audits"], rows })}</div></div>`,
  );
}
