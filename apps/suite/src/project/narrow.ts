import { type Audit, type Finding, groupBy, isIncomplete, plural, type Report, statusOf } from "@audit/core";

/** Nothing that a project writes, and no flag, softens the claim audit's gate. */
export const isExempt = ({ audit }: { audit: string }): boolean => audit === "claims";

const rowOf = (audit: string, target: string, check: string): string => [audit, target, check].join("\0");
const byRow = (findings: readonly Finding[]): Map<string, Finding[]> =>
  groupBy(findings, ({ audit, target, check }) => rowOf(audit, target, check));

/**
 * A report without some findings. Scores and tables still tell the whole truth; a check's row is judged by what is
 * left, and says how many were `why`.
 */
export function without(report: Report, isHidden: (finding: Finding) => boolean, why: string): Report {
  const hidden = new Set(report.findings.filter((finding) => !isExempt(finding) && isHidden(finding)));
  if (hidden.size === 0) return report;
  const findings = report.findings.filter((finding) => !hidden.has(finding));
  const [lost, left] = [byRow([...hidden]), byRow(findings)];

  const audits = report.audits.map(
    (audit): Audit => ({
      ...audit,
      checks: audit.checks.map((check) => {
        const row = rowOf(audit.audit, audit.target, check.id);
        const count = lost.get(row)?.length ?? 0;
        if (count === 0 || check.status === "error") return check;
        const rest = left.get(row) ?? [];
        const status = check.gate && rest.length > 0 ? check.status : statusOf(rest);
        return {
          ...check,
          findings: Math.max(rest.length, check.findings - count),
          status: status === "pass" && isIncomplete(check) ? "warn" : status,
          summary: `${check.summary}; ${plural(count, "finding")} ${why}`,
        };
      }),
    }),
  );
  return { ...report, audits, findings };
}
