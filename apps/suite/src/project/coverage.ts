import { type CheckOutcome, couldHide, paths, type Report, selectRules } from "@audit/core";
import type { JobSettings, Workflow } from "@audit/workflow";
import type { BaselineEntry } from "./baseline.ts";

/** What a run looked at, and so which absent findings are really gone. */
export class Coverage {
  readonly #report: Report;
  readonly #settings: JobSettings;
  /** By check. */
  readonly #rules = new Map<string, Set<string>>();

  constructor(report: Report, workflows: readonly Workflow[], settings: JobSettings) {
    this.#report = report;
    this.#settings = settings;
    for (const check of workflows.flatMap(({ checks }) => checks)) {
      const rules = selectRules(check, settings);
      const ran = typeof rules === "string" ? [] : rules.filter(({ confidence }) => confidence !== "speculative");
      this.#rules.set(check.id, new Set([...(this.#rules.get(check.id) ?? []), ...ran.map(({ id }) => id)]));
    }
  }

  hasRun(rule: string): boolean {
    return this.#report.audits.some(({ checks }) =>
      checks.some((row) => isConclusive(row) && this.#rules.get(row.id)?.has(rule)),
    );
  }

  /** Whether a check with this rule covers the file, and could not judge it. */
  wasBlindTo(rule: string, path: string): boolean {
    const { root } = this.#settings;
    const file = paths.display(root, path);
    return this.#report.audits.some(
      (audit) =>
        paths.isInside(paths.resolve(root, audit.target), path) &&
        audit.checks.some(
          (row) =>
            this.#rules.get(row.id)?.has(rule) &&
            (!isConclusive(row) || couldHide(audit, { check: row.id, rule, file })),
        ),
    );
  }

  wouldHaveFound({ file, rule, audit, check, origin }: BaselineEntry): boolean {
    const { root, workspace, judge, disabled = [] } = this.#settings;
    const path = paths.resolve(root, file);
    if (disabled.includes(rule)) return true;
    // A file that is absent is gone, unless a gap names it, as one does outside a sparse checkout.
    if (!workspace.kindOf(path)) return !this.#isInGap(path);
    if (this.#report.audits.some((one) => one.audit === audit && couldHide(one, { check, rule, file }))) return false;
    if (origin === "model" ? !judge || this.#report.review?.unanswered.length : !this.#rules.get(check)?.has(rule))
      return false;
    return this.#report.audits.some(
      (one) =>
        one.audit === audit &&
        paths.isInside(paths.resolve(root, one.target), path) &&
        one.checks.some((row) => row.id === check && isConclusive(row)),
    );
  }

  #isInGap(path: string): boolean {
    return this.#report.audits
      .flatMap(({ checks }) => checks.flatMap(({ unchecked = [] }) => unchecked))
      .some(({ places }) => places.some(({ file }) => paths.isInside(paths.resolve(this.#settings.root, file), path)));
  }
}

/** A check with nothing left to judge has looked. One that asks for a flag, such as `--online`, has not. */
const isConclusive = ({ status, summary }: CheckOutcome): boolean =>
  status !== "error" && !(status === "n/a" && /--\w/.test(summary));
