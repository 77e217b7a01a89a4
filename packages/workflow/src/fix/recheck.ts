import { type AuditResult, type Finding, groupBy } from "@audit/core";
import type { Batch, Fixable } from "./batch.ts";

const SYNTAX_RULES = ["malformed-file", "unreadable-file"];

// Not the fingerprint: fixing one of two like findings hands its fingerprint to the other.
const identityOf = ({ rule, file, subject }: Finding): string => `${rule}\0${file}\0${subject}`;

/** The fixes of a batch that did not do what they promised, each with the reason. */
export function failedFixes(
  { findings, policy }: Batch,
  before: AuditResult,
  after: AuditResult,
): Map<Fixable, string> {
  const [earlier, later, fixed] = [before.findings, after.findings, findings].map((list) => groupBy(list, identityOf));
  const count = (groups: typeof earlier, finding: Finding): number => groups?.get(identityOf(finding))?.length ?? 0;
  const syntaxRules = [...SYNTAX_RULES, ...(policy.syntaxRules ?? [])];
  const broken = after.findings.filter(
    (finding) => syntaxRules.includes(finding.rule) && count(later, finding) > count(earlier, finding),
  );
  const crashes = (result: AuditResult): string[] =>
    result.audit.checks.flatMap(({ id, status }) => (status === "error" ? id : []));
  const crashed = crashes(after).find((id) => !crashes(before).includes(id));

  const failed = new Map<Fixable, string>();
  for (const finding of findings) {
    const damage = broken.find(({ file }) =>
      finding.fix.edits.some((edit) => file === ("to" in edit ? edit.to : edit.file)),
    );
    if (damage) failed.set(finding, `it broke ${damage.file}: ${damage.message}`);
    else if (crashed) failed.set(finding, `the ${crashed} check crashed on the result`);
    else if (count(later, finding) > count(earlier, finding) - count(fixed, finding))
      failed.set(finding, "it did not clear its finding");
  }
  return failed;
}
