import { type Audit, groupBy, plural, type Report, SEVERITIES, type Section } from "@audit/core";
import { ruleGroupLines } from "./diagnostic.ts";
import { summaryOf } from "./summary.ts";
import { paintStatus, tableLines } from "./table.ts";
import { printable, type Terminal, type TerminalOptions, terminalOf } from "./terminal.ts";

/** With more audits or workflows than this, each audit gets a line instead of its tables. */
const MOST_IN_FULL = { audits: 6, workflows: 2 };

/** A report for a terminal: diagnostics, worst first; then each audit's checks; then the summary. */
export function renderText(report: Report, options: TerminalOptions = {}): string {
  const terminal = terminalOf(options);
  const worstFirst = report.findings.toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const groups = groupBy(worstFirst, ({ severity, rule }) => `${severity} ${rule}`);
  const workflows = new Set(report.audits.map(({ audit }) => audit)).size;
  const isBrief =
    !terminal.verbose && (report.audits.length > MOST_IN_FULL.audits || workflows > MOST_IN_FULL.workflows);
  return [
    ...[...groups.values()].flatMap((findings) => ruleGroupLines(findings, terminal)),
    ...(isBrief ? briefLines(report.audits, terminal) : report.audits.flatMap((audit) => auditLines(audit, terminal))),
    renderSummary(report, options),
  ].join("\n");
}

/** The closing lines of `renderText` alone. */
export function renderSummary(report: Report, options: TerminalOptions = {}): string {
  const { headline, details } = summaryOf(report);
  return `${[terminalOf(options).paint.bold(headline), ...details.map(printable)].join("\n")}\n`;
}

/** Titled tables and lines, as `renderText` shows an audit's sections. */
export function renderSections(sections: readonly Section[], options: TerminalOptions = {}): string {
  return sections.flatMap((section) => sectionLines(section, terminalOf(options))).join("\n");
}

function checksTable({ checks }: Audit): Section {
  return {
    title: "",
    columns: ["Check", "Status", "Findings", "Notes"],
    rows: checks.map(({ title, status, findings, summary }) => [
      title,
      status.toUpperCase(),
      String(findings),
      summary,
    ]),
  };
}

function auditLines(audit: Audit, terminal: Terminal): string[] {
  const own = audit.sections.find(({ role }) => role === "checks");
  const others = audit.sections.filter(({ role }) => role === undefined || (role === "detail" && terminal.verbose));
  const heading = terminal.paint.bold(printable(`audit ${audit.audit} ${audit.target}`));
  return [
    `${heading} ${terminal.paint.dim(`(${plural(audit.examined, "file")})`)}`,
    ...[{ ...(own ?? checksTable(audit)), title: "" }, ...others].flatMap((section) => sectionLines(section, terminal)),
  ];
}

function sectionLines({ title, lines = [], columns, rows = [] }: Section, terminal: Terminal): string[] {
  const body = [
    ...(columns ? tableLines(columns, rows, { ...terminal, width: terminal.width - 2 }) : []),
    ...lines.map((line) => paintStatus(printable(line), terminal)),
  ];
  return [...(title ? [terminal.paint.bold(printable(title))] : []), ...body.map((line) => line && `  ${line}`), ""];
}

function briefLines(audits: readonly Audit[], terminal: Terminal): string[] {
  const rows = audits.map(({ audit, target, examined, checks }) => {
    const counts = [...groupBy(checks, ({ status }) => status)].map(([status, group]) => `${group.length} ${status}`);
    const grave = checks.filter(({ status, gate }) => status === "error" || (gate && status === "fail"));
    const reasons = grave.map(({ title, summary }) => `; ${title}: ${summary}`);
    return [audit, target, String(examined), counts.join(", ") + reasons.join("")];
  });
  const columns = ["Audit", "Target", "Files", "Checks"];
  return sectionLines({ title: `${audits.length} audits (--verbose lists every check)`, columns, rows }, terminal);
}
