import { type Finding, type Fix, type FixOutcome, mapEditPaths, paths } from "@audit/core";
import { type FixPolicy, type Plan, type Proposal, planChange, validateInSandbox, WriteRefused } from "@audit/snapshot";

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

/** Plans a batch and passes it through its gate. Fixes that cannot go ahead are refused and left out of the result. */
export async function draft(
  batch: Batch,
  root: string,
  outcomes: Outcomes,
): Promise<(Batch & { plan: Plan }) | undefined> {
  const { roots, gate } = batch.policy;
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
    if (findings.length === 0) return undefined;
    const objection = gate && (await validateInSandbox(gate.folder, plan, gate.validate));
    if (objection) throw new WriteRefused(undefined, objection);
    return { ...batch, findings, plan };
  } catch (error) {
    outcomes.refuse(findings, error);
    return undefined;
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
