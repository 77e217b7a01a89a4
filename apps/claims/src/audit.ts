import {
  type AuditResult,
  type AuditSettings,
  type CheckOutcome,
  type CheckResults,
  InputError,
  leftOutOf,
  paths,
  readableFiles,
  runChecks,
  selectRules,
} from "@audit/core";
import { assess, blocks, type GateOptions } from "@audit/research";
import { claimChecks } from "@audit/trace";

export type ClaimsOptions = AuditSettings & GateOptions;

/** What `--only` and `--skip` leave in view. The gate's row stays as it is, and says what it is not showing. */
function select({ checks, findings }: CheckResults, { only, skip }: ClaimsOptions): CheckResults {
  const selected = new Map(claimChecks.map((check) => [check.id, selectRules(check, { only, skip })]));
  const shown = findings.filter(({ check, rule }) => {
    const rules = selected.get(check) ?? [];
    return typeof rules !== "string" && (rule === "malformed-file" || rules.some(({ id }) => id === rule));
  });
  const hidden = findings.filter(blocks).length - shown.filter(blocks).length;
  const rows = checks.map((row): CheckOutcome => {
    const rules = selected.get(row.id);
    if (row.gate) return hidden > 0 ? { ...row, summary: `${row.summary}; ${hidden} hidden by --only or --skip` } : row;
    const check = claimChecks.find(({ id }) => id === row.id);
    const leftOut = check && leftOutOf(check, { only, skip });
    if (typeof rules === "string" && row.status !== "error")
      return { ...row, status: "n/a", summary: rules, findings: 0, ...(leftOut && { leftOut }) };
    const partial = leftOut && { leftOut, status: row.status === "pass" ? ("warn" as const) : row.status };
    return { ...row, ...partial, findings: shown.filter((finding) => finding.check === row.id).length };
  });
  return { checks: rows, findings: shown };
}

/** Audits one draft. It only reads. A draft that cannot be read fails its gate. */
export async function auditClaims(path: string, options: ClaimsOptions): Promise<AuditResult> {
  try {
    const { audit, findings: all } = await assess(path, options);
    const { checks, findings } = select({ checks: audit.checks, findings: all }, options);
    return { audit: { ...audit, checks }, findings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const gate = { ...readableFiles<{ unreadable: InputError[] }>(), id: "gate", title: "Gate", gate: true };
    const { checks, findings } = await runChecks(
      [gate],
      { unreadable: [error] },
      { root: options.root, audit: "claims", path },
    );
    return {
      audit: { audit: "claims", target: paths.display(options.root, path), examined: 0, checks, sections: [] },
      findings,
    };
  }
}
