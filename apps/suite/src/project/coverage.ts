import { type CheckOutcome, paths, type Report, selectRules } from "@audit/core";
import type { JobSettings, Workflow } from "../workflows/workflow.ts";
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

  wouldHaveFound({ file, rule, audit, check, origin }: BaselineEntry): boolean {
    const { root, workspace, judge, disabled = [] } = this.#settings;
    const path = paths.resolve(root, file);
    if (!workspace.kindOf(path) || disabled.includes(rule)) return true;
    if (origin === "model" ? !judge || this.#report.review?.unanswered.length : !this.#rules.get(check)?.has(rule))
      return false;
    return this.#report.audits.some(
      (one) =>
        one.audit === audit &&
        paths.isInside(paths.resolve(root, one.target), path) &&
        one.checks.some((row) => row.id === check && isConclusive(row)),
    );
  }
}

/** A check with nothing left to judge has looked. One that asks for a flag, such as `--online`, has not. */
const isConclusive = ({ status, summary }: CheckOutcome): boolean =>
  status !== "error" && !(status === "n/a" && /--\w/.test(summary));
