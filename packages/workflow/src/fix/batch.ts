import { realpathSync } from "node:fs";
import { type Finding, type Fix, type FixOutcome, mapEditPaths, paths } from "@audit/core";
import { toPosix } from "@audit/repo";
import {
  type FixPolicy,
  hardLinksIn,
  type Plan,
  type Proposal,
  planChange,
  validateInSandbox,
  WriteRefused,
} from "@audit/snapshot";

export type Fixable = Finding & { fix: Fix };

/** The fixes of one job that are still going ahead. */
export interface Batch {
  /** Which of the run's jobs. */
  index: number;
  policy: FixPolicy;
  findings: Fixable[];
}

/** Collects what became of each fix. */
export class Outcomes {
  readonly list: FixOutcome[] = [];
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  add(findings: readonly Fixable[], status: FixOutcome["status"], reason?: string): void {
    for (const { fingerprint, rule, file, fix } of findings) {
      this.list.push({ fingerprint, rule, file, title: fix.title, status, ...(reason && { reason }) });
    }
  }

  /** Anything but a WriteRefused is a bug, and is thrown on. */
  refuse(findings: readonly Fixable[], error: unknown): void {
    if (!(error instanceof WriteRefused)) throw error;
    this.add(
      findings,
      "refused",
      error.file ? `${paths.display(this.#root, error.file)}: ${error.reason}` : error.reason,
    );
  }
}

export function proposalOf({ rule, message, evidence, fix }: Fixable, root: string): Proposal {
  const edits = fix.edits.map((edit) => mapEditPaths(edit, (path) => paths.resolve(root, path)));
  return { edits, reason: `${rule}: ${message}`, evidence };
}

export type Drafted = Batch & { plan: Plan };

/** Plans a batch, and runs nothing. Fixes that cannot go ahead are refused and left out of the result. */
export async function draft(batch: Batch, root: string, outcomes: Outcomes): Promise<Drafted | undefined> {
  const { roots } = batch.policy;
  const planOf = (findings: readonly Fixable[]): Promise<Plan> =>
    planChange(
      findings.map((finding) => proposalOf(finding, root)),
      roots,
    );

  let { findings } = batch;
  try {
    const plan = await planOf(findings).catch(async () => {
      findings = await withoutConflicts(findings, planOf, outcomes);
      return planOf(findings);
    });
    const { parted } = await hardLinksIn(plan);
    if (parted.length > 0) {
      const kept = findings.filter((finding) => {
        const edited = proposalOf(finding, root).edits.filter(({ kind }) => kind === "replace");
        const refusal = parted.find(({ file }) => edited.some((edit) => toPosix(realpathSync(edit.file)) === file));
        if (refusal) outcomes.refuse([finding], refusal);
        return !refusal;
      });
      if (kept.length < findings.length) return draft({ ...batch, findings: kept }, root, outcomes);
    }
    return findings.length > 0 ? { ...batch, findings, plan } : undefined;
  } catch (error) {
    outcomes.refuse(findings, error);
    return undefined;
  }
}

/** Runs the gate's script, so it is for an approved batch only. The fixes of one that fails are refused. */
export async function passesGate({ policy: { gate }, plan, findings }: Drafted, outcomes: Outcomes): Promise<boolean> {
  try {
    const objection = gate && (await validateInSandbox(gate.folder, plan, gate.validate));
    if (objection) outcomes.add(findings, "refused", objection);
    return !objection;
  } catch (error) {
    outcomes.refuse(findings, error);
    return false;
  }
}

/** Tries each fix beside those already accepted for the same files, so that one bad fix costs only itself. */
async function withoutConflicts(
  findings: readonly Fixable[],
  planOf: (findings: readonly Fixable[]) => Promise<Plan>,
  outcomes: Outcomes,
): Promise<Fixable[]> {
  const accepted: Fixable[] = [];
  for (const finding of findings) {
    const files = new Set(finding.fix.edits.map(({ file }) => file));
    const neighbours = accepted.filter(({ fix }) => fix.edits.some(({ file }) => files.has(file)));
    try {
      await planOf([...neighbours, finding]);
      accepted.push(finding);
    } catch (error) {
      outcomes.refuse([finding], error);
    }
  }
  return accepted;
}
