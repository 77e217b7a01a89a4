import { type Finding, isoSecond, type Report } from "@audit/core";
import { decisionOn } from "./decisions.ts";
import type { AppliedFix, Ledger } from "./format.ts";
import { type RecordOptions, wasChecked } from "./runs.ts";

export interface FixJudgment {
  fix: AppliedFix;
  verdict: NonNullable<AppliedFix["verdict"]>;
  /** The verdict is not the one that the last recorded audit gave. */
  isNews: boolean;
  /** The finding, where it is still there. */
  finding: Finding | undefined;
  /** How many findings its check has now. */
  findingsInCheck: number;
  /** What other checks have found since the fix. */
  elsewhere: Finding[];
}

type Identity = Pick<Finding, "rule" | "file" | "subject">;
type Row = Pick<Finding, "audit" | "target" | "check">;

// Not by fingerprint: fixing one of two like findings hands its fingerprint to the other.
const isAlike = (a: Identity, b: Identity): boolean =>
  a.rule === b.rule && a.file === b.file && a.subject === b.subject;
const isSameTarget = (a: Row, b: Row): boolean => a.audit === b.audit && a.target === b.target;
const proven = ({ findings }: Report): Finding[] => findings.filter(({ confidence }) => confidence !== "speculative");
const countIn = (row: Row, findings: readonly Finding[]): number =>
  findings.filter((finding) => isSameTarget(finding, row) && finding.check === row.check).length;

/** Notes fixes that were applied together to the findings of `before`, which is the ledger's last run. */
export function recordFixes(
  ledger: Ledger,
  fixed: readonly { finding: Finding; commit?: string | undefined }[],
  { before, now }: { before: Report; now: Date },
): void {
  const findings = proven(before);
  const added = fixed.map(({ finding, commit }): AppliedFix => {
    const { fingerprint, audit, target, check, rule, file, subject, origin } = finding;
    const alike = findings.filter((other) => isAlike(other, finding));
    return {
      ...{ fingerprint, audit, target, check, rule, file, subject },
      title: finding.fix?.title ?? finding.message,
      at: isoSecond(now),
      run: ledger.runs.at(-1)?.id ?? "",
      ...(origin === "model" && { origin }),
      ...(commit && { commit }),
      findingsInCheck: countIn(finding, findings),
      alikeLeft: alike.length - fixed.filter((other) => isAlike(other.finding, finding)).length,
    };
  });
  const kept = (ledger.fixes ?? []).filter((old) => !added.some(({ fingerprint }) => fingerprint === old.fingerprint));
  if (added.length > 0) ledger.fixes = [...kept, ...added];
}

/** Gives a verdict to each fix that this report can speak for, and notes it in the ledger. */
export function judgeFixes(
  ledger: Ledger,
  report: Report,
  { now, ran = () => true, isReverted }: Pick<RecordOptions, "now" | "ran"> & { isReverted(commit: string): boolean },
): FixJudgment[] {
  const findings = proven(report);
  return (ledger.fixes ?? []).flatMap((fix) => {
    if (!ran(fix.rule, fix) || !wasChecked(fix, report) || decisionOn(ledger, fix.fingerprint, now)) return [];
    const alike = findings.filter((finding) => isAlike(finding, fix));
    const finding = alike.length > fix.alikeLeft ? alike[0] : undefined;
    const findingsInCheck = countIn(fix, findings);

    let verdict: FixJudgment["verdict"] = "EFFECTIVE";
    if (finding && fix.commit && isReverted(fix.commit)) verdict = "REVERTED";
    else if (finding) verdict = findingsInCheck > fix.findingsInCheck ? "REGRESSION" : "NO_CHANGE";
    const isNews = verdict !== fix.verdict;
    fix.verdict = verdict;

    const baseline = ledger.runs.find(({ id }) => id === fix.run)?.audits.find(({ target }) => target === fix.target);
    const earlier = new Set(baseline?.fingerprints);
    const elsewhere = findings.filter(
      (other) =>
        isSameTarget(other, fix) &&
        other.check !== fix.check &&
        baseline?.scores?.[other.check] !== undefined &&
        !earlier.has(other.fingerprint),
    );
    return { fix, verdict, isNews, finding, findingsInCheck, elsewhere };
  });
}

/** The share of judged fixes whose finding stayed away. Reverted ones count neither way. */
export function effectivenessOf({ fixes = [] }: Ledger): number | undefined {
  const judged = fixes.filter(({ verdict }) => verdict && verdict !== "REVERTED");
  return judged.length > 0 ? judged.filter(({ verdict }) => verdict === "EFFECTIVE").length / judged.length : undefined;
}
