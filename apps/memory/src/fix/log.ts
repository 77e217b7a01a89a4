import { digest, type FixOutcome, paths } from "@audit/core";
import type { Action } from "@audit/memories";
import { type Plan, WriteRefused } from "@audit/snapshot";

/** Collects what became of each action. */
export class ActionLog {
  readonly outcomes: FixOutcome[] = [];
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  add(actions: readonly Action[], status: FixOutcome["status"], reason?: string): void {
    for (const { finding, rule, file, title } of actions) {
      const fingerprint = finding?.fingerprint ?? digest(`${rule}\0${file}`).slice(0, 16);
      const shown = paths.display(this.#root, file);
      this.outcomes.push({ fingerprint, rule, file: shown, title, status, ...(reason && { reason }) });
    }
  }

  /** The plan, or `undefined` once its actions are logged as refused. */
  planned(actions: readonly Action[], planning: Promise<Plan>): Promise<Plan | undefined> {
    return planning.catch((error) => {
      if (!(error instanceof WriteRefused)) throw error;
      this.add(actions, "refused", error.message);
      return undefined;
    });
  }
}
