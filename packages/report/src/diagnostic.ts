import { type Finding, groupBy, plural, type Severity } from "@audit/core";
import { placeOf, tagsOf } from "./findings.ts";
import { printable } from "./printable.ts";
import { type Terminal, widthOf } from "./terminal.ts";

const SHOWN_IN_FULL = 3;
const SHOWN_IN_BRIEF = 10;
const RELATED_SHOWN = 4;
const LEAD = 20;

function colorOf(severity: Severity, { paint }: Terminal): (text: string) => string {
  return { critical: paint.magenta, high: paint.red, medium: paint.yellow, low: paint.cyan }[severity];
}

/** The findings of one rule: the first few in full, then a line each, then a count. */
export function ruleGroupLines(findings: readonly Finding[], terminal: Terminal): string[] {
  const { paint, verbose } = terminal;
  const full = verbose || findings.length <= SHOWN_IN_FULL + 1 ? findings : findings.slice(0, SHOWN_IN_FULL);
  const lines = full.flatMap((finding) => [...diagnosticLines(finding, terminal), ""]);
  const rest = findings.slice(full.length);
  if (!rest[0]) return lines;

  const { severity, rule } = rest[0];
  const files = groupBy(rest, ({ file }) => file).size;
  const hidden = rest.length - SHOWN_IN_BRIEF;
  return [
    ...lines,
    `${paint.bold(colorOf(severity, terminal)(`${severity}[${rule}]`))}: ${rest.length} more in ${plural(files, "file")}`,
    ...rest
      .slice(0, SHOWN_IN_BRIEF)
      .map((finding) => `  ${printable(placeOf(finding))}  ${printable(finding.message)}`),
    ...(hidden > 0 ? [paint.dim(`  and ${hidden} more; --verbose shows them all`)] : []),
    "",
  ];
}

function diagnosticLines(finding: Finding, terminal: Terminal): string[] {
  const { paint, verbose } = terminal;
  const color = colorOf(finding.severity, terminal);
  const gutter = " ".repeat(String(finding.line).length);
  const bar = paint.blue(`${gutter} |`);
  const note = (label: string, text: string): string =>
    `${paint.blue(`${gutter} =`)} ${paint.bold(`${label}:`)} ${printable(text)}`;
  const related = verbose ? finding.related : finding.related.slice(0, RELATED_SHOWN);
  const unlisted = finding.related.length - related.length;
  const excerpt = excerptOf(finding, terminal.width - gutter.length - 3);

  return [
    `${paint.bold(color(`${finding.severity}[${finding.rule}]`))}: ${paint.bold(printable(finding.message))}` +
      tagsOf(finding)
        .map((tag) => paint.dim(` [${printable(tag)}]`))
        .join(""),
    `${gutter}${paint.blue("-->")} ${printable(placeOf(finding))}`,
    ...(excerpt
      ? [bar, `${paint.blue(`${finding.line} |`)} ${excerpt.text}`, `${bar} ${color(excerpt.underline)}`]
      : []),
    ...finding.evidence.map(({ kind, ref, note: detail }) => note(printable(kind), detail ? `${ref}: ${detail}` : ref)),
    ...related.map((place) => {
      const where = place.file === finding.file ? `line ${place.line}` : `${place.file}:${place.line}`;
      return note("also", place.note ? `${where}: ${place.note}` : where);
    }),
    ...(unlisted > 0 ? [note("also", plural(unlisted, "more place"))] : []),
    `${paint.bold("help:")} ${printable(finding.help)}`,
    ...(finding.fix ? [`${paint.bold(`${finding.fix.safety} fix:`)} ${printable(finding.fix.title)}`] : []),
  ];
}

/** The part of the line that fits, and carets under the finding. */
function excerptOf(finding: Finding, width: number): { text: string; underline: string } | undefined {
  if (!finding.excerpt?.trim()) return undefined;
  const line = printable(finding.excerpt).trimEnd();
  const offset = finding.excerptColumn ?? 1;
  const start = Math.min(finding.column - offset, line.length);
  const end = finding.endLine === finding.line ? finding.endColumn - offset : line.length;

  const from = end < width ? 0 : Math.max(0, Math.min(start - LEAD, line.length - width + 1));
  const opening = from > 0 || offset > 1 ? "…" : "";
  const room = width - opening.length;
  const to = line.length - from > room ? from + room - 1 : line.length;
  return {
    text: opening + line.slice(from, to) + (to < line.length ? "…" : ""),
    underline:
      " ".repeat(opening.length + widthOf(line.slice(from, start))) +
      "^".repeat(Math.max(1, widthOf(line.slice(start, Math.min(end, to))))),
  };
}
