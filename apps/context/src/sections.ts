import { type CheckOutcome, type CheckResults, type Finding, paths, type Section } from "@audit/core";
import { thinFiles } from "@audit/corpus";
import { integritySections } from "@audit/judge";
import { formatPercent } from "@audit/permalink";
import type { Target } from "./target.ts";

/** The eight checks that skill-engine numbers come first. */
const NUMBERED = 8;
const WITH_STATUS_LINE = ["review-state-stale", "permalink-density", "grounded-rate"];

/** The findings table, the status lines of checks 6 to 8, and a line of advice for each finding that needs judgment. */
export function sectionsOf(target: Target, { checks, findings }: CheckResults): Section[] {
  const judgment = findings.filter(({ fix }) => !fix);
  const coverage = checks.some(({ id, metrics }) => id === "permalink-density" && metrics) ? target.density.files : [];
  const sections: Section[] = [
    {
      title: "Findings table",
      role: "checks",
      columns: ["Check #", "Name", "Status", "Findings", "Notes"],
      rows: checks.map(({ title, status, findings: count, summary }, index) => [
        index < NUMBERED ? String(index + 1) : "+",
        title,
        status.toUpperCase(),
        String(count),
        summary,
      ]),
    },
    {
      title: "Checks 6 to 8",
      lines: checks.filter(({ id }) => WITH_STATUS_LINE.includes(id)).flatMap((check) => statusLines(check, target)),
    },
    { title: "Recommendations", lines: judgment.map((finding) => recommendation(finding, target)) },
    {
      title: "Permalink coverage",
      role: "detail",
      columns: ["Reference", "Covered", "Paragraphs", "Coverage"],
      rows: coverage
        .filter(({ total }) => total > 0)
        .map(({ path, covered, total }) => [
          target.contextualizer.nameOf(path),
          `${covered}`,
          `${total}`,
          formatPercent(covered, total),
        ]),
    },
  ];
  return [...sections.filter(({ lines, rows }) => (lines ?? rows)?.length), ...integritySections(checks)];
}

function statusLines({ id, status, summary, metrics }: CheckOutcome, target: Target): string[] {
  const text = summary.replace(/^research\/(eval-prompts\.json): (?=schema)/, "$1 ");
  const header = `${`[${status === "error" ? "FAIL" : status.toUpperCase()}]`.padEnd(6)} ${id}: ${text}`;
  if (id === "grounded-rate" && metrics) return [header, ...evalLines(target, status, metrics)];
  if (id !== "permalink-density" || status !== "fail" || !metrics) return [header];
  const files = thinFiles(target.density).flatMap(({ path, covered, total, uncovered }) => [
    `  ${target.contextualizer.nameOf(path)}: ${formatPercent(covered, total)} (${covered}/${total} paragraphs covered)`,
    ...uncovered.map(({ line, prefix }) => `    L${line}:  ${prefix}`),
  ]);
  return [header, ...files];
}

function evalLines(
  { evalRun }: Target,
  status: CheckOutcome["status"],
  { cited, unseen }: Record<string, number>,
): string[] {
  const failed = evalRun && status === "fail" ? evalRun.graded.filter(({ marker }) => marker) : [];
  return [
    ...failed.map(
      ({ prompt, marker }) =>
        `  ${prompt.id} [${marker}]:  ${[...prompt.text.replace(/\s+/g, " ")].slice(0, 60).join("")}`,
    ),
    `  ${unseen} of ${cited} cited permalinks are in no reference that was opened`,
  ];
}

function recommendation({ file, line, excerpt, message, help }: Finding, target: Target): string {
  const name = target.contextualizer.nameOf(paths.resolve(target.options.root, file));
  const lowered = (sentence: string): string => sentence.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  return `${name}${excerpt === undefined ? "" : `:${line}`} — ${lowered(message)}; ${lowered(help).replace(/\.$/, "")}`;
}
