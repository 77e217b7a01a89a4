import type { Finding, FixOutcome } from "@audit/core";

const SELF_REFERENTIAL = "self-referential";
const AUDITOR_FILE = /(?:^|\/)(?:(?:agents|echoes)\/meta-qa\/|skills\/self-audit\/|commands\/self-audit\.md$)/;

/** The tags of a finding whose fix was held back, and what becomes of that fix. */
const WITHHELD: Record<string, Pick<FixOutcome, "status" | "reason">> = {
  "fix-left-to-a-person": { status: "skipped", reason: "a finding about the self-audit itself is left to a person" },
  "fix-deferred": { status: "deferred", reason: "a pipeline run is under way" },
};

export const isSelfReferential = ({ tags }: Finding): boolean => tags?.includes(SELF_REFERENTIAL) === true;

/** Tags a finding about a plugin's own auditing machinery. With `fixing`, takes away a fix that must not be applied now. */
export function guarded(finding: Finding, fixing: { isRunActive: boolean } | undefined): Finding {
  const { fix, ...bare } = finding;
  const files = [finding.file, ...(fix?.edits.map(({ file }) => file) ?? [])];
  const isOwn = files.some((file) => AUDITOR_FILE.test(file));
  const tags = [...(finding.tags ?? []), ...(isOwn ? [SELF_REFERENTIAL] : [])];
  if (fix && fixing && (isOwn || fixing.isRunActive)) {
    return { ...bare, tags: [...tags, isOwn ? "fix-left-to-a-person" : "fix-deferred"] };
  }
  return isOwn ? { ...finding, tags } : finding;
}

/** An outcome for each fix that `guarded` took away. */
export function withheldFixes(findings: readonly Finding[]): FixOutcome[] {
  return findings.flatMap(({ fingerprint, rule, file, help, tags = [] }) =>
    Object.entries(WITHHELD).flatMap(([tag, outcome]) =>
      tags.includes(tag) ? { fingerprint, rule, file, title: help, ...outcome } : [],
    ),
  );
}
