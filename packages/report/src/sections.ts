// The tables that every format derives from a report.
import type { Audit, CheckOutcome, Report, Section } from "@audit/core";
import { OUTCOME_WORDS } from "./summary.ts";

/** The workflow's own table of its checks, or else a plain one. It has no title. */
export function checksOf({ checks, sections }: Audit): Section {
  const own = sections.find(({ role }) => role === "checks");
  const rows = checks.map(({ title, status, findings, summary }) => [
    title,
    status.toUpperCase(),
    String(findings),
    summary,
  ]);
  return { ...(own ?? { columns: ["Check", "Status", "Findings", "Notes"], rows }), title: "" };
}

/** The checks, then every other section. */
export function sectionsOf(audit: Audit): Section[] {
  return [checksOf(audit), ...audit.sections.filter(({ role }) => role !== "checks")];
}

/** What became of each fix. */
export function fixSections({ fixes = [] }: Report): Section[] {
  const rows = fixes.map(({ status, reason, file, title }) => [
    OUTCOME_WORDS[status],
    file,
    reason ? `${title} (${reason})` : title,
  ]);
  return rows.length > 0 ? [{ title: "Fixes", columns: ["Outcome", "File", "Fix"], rows }] : [];
}

/** A crash or a failed gate fails the run, with or without a finding. */
export function isGrave({ status, gate }: CheckOutcome): boolean {
  return status === "error" || (gate === true && status === "fail");
}

export function graveChecks({ audits }: Report): { check: CheckOutcome; text: string }[] {
  return audits.flatMap(({ audit, target, checks }) =>
    checks.filter(isGrave).map((check) => {
      const what = check.status === "error" ? "Check did not finish" : "Gate failed";
      return {
        check,
        text: `${what} in audit ${target === "." ? audit : `${audit} ${target}`}. ${check.title}: ${check.summary}`,
      };
    }),
  );
}
