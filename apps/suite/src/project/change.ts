import { type Finding, InputError, paths, type Report } from "@audit/core";
import type { Comparison } from "@audit/repo";
import type { Job, JobSettings } from "@audit/workflow";
import { isExempt, without } from "./narrow.ts";

export { compareWith } from "@audit/repo";

/**
 * What a change is answerable for: every finding in a file that it touched, and any other that the same audit does
 * not give without it. Auditing twice is what catches a document whose subject moved, whatever the rule.
 */
export class Change {
  readonly #root: string;
  readonly #changed: ReadonlySet<string>;
  readonly #earlier = new Set<string>();

  static async of({ changed, before }: Comparison, jobs: readonly Job[], settings: JobSettings): Promise<Change> {
    const change = new Change(settings.root, changed);
    const quiet = { ...settings, workspace: before, judge: undefined, adjust: undefined, onText: undefined };
    for (const job of changed.size > 0 ? jobs : []) {
      try {
        for (const { fingerprint } of (await job.run(quiet)).findings) change.#earlier.add(fingerprint);
      } catch (error) {
        // The change brought this target in, so all of its findings are new.
        if (!(error instanceof InputError)) throw error;
      }
    }
    return change;
  }

  private constructor(root: string, changed: ReadonlySet<string>) {
    this.#root = root;
    this.#changed = changed;
  }

  covers(finding: Finding): boolean {
    if (this.#touched(finding.file)) return true;
    return this.#changed.size > 0 && finding.origin === "rule" && !this.#earlier.has(finding.fingerprint);
  }

  /** A draft is judged whole or not at all: one that was named stays, and one that was only found may be left out. */
  narrow(report: Report, areTargetsNamed: boolean): Report {
    const affected = new Set(report.findings.filter((finding) => this.covers(finding)).map(({ target }) => target));
    const isKept = (part: { audit: string; target: string }): boolean =>
      areTargetsNamed || !isExempt(part) || affected.has(part.target) || this.#touched(part.target);
    const kept = { ...report, audits: report.audits.filter(isKept), findings: report.findings.filter(isKept) };
    return without(kept, (finding) => !this.covers(finding), "outside the change");
  }

  #touched(file: string): boolean {
    return this.#changed.has(paths.resolve(this.#root, file));
  }
}
