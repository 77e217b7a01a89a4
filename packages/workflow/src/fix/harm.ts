// Which fix caused a new finding. It is found by trial, since the finding may be far from the edit, or in another file.
import {
  applyReplacements,
  cached,
  decodeText,
  encodeText,
  type Finding,
  isAtLeast,
  paths,
  type Report,
} from "@audit/core";
import type { Workspace } from "@audit/repo";
import type { Plan } from "@audit/snapshot";
import type { FinishedRun, Overlay } from "../workflow.ts";
import type { Fixable } from "./batch.ts";
import { newFindings } from "./new-findings.ts";

/** A change that has just been written. The findings are those of all the run's jobs. */
export interface Written {
  root: string;
  workspace: Workspace;
  plan: Plan;
  before: readonly Finding[];
  after: readonly Finding[];
  auditWith(overlay: Overlay): Promise<readonly Finding[]>;
}

/** A change that a workflow wrote in its own last step. */
export function writtenIn({ settings, rerun }: FinishedRun, plan: Plan, before: Report, after: Report): Written {
  return {
    root: before.root,
    workspace: settings.workspace,
    plan,
    before: before.findings,
    after: after.findings,
    auditWith: async (overlay) => (await rerun(overlay)).findings,
  };
}

/** The fixes that have to be rolled back for a finding that they caused, each with the reason. */
export async function harmfulFixes<Item extends Fixable>(
  fixes: readonly Item[],
  written: Written,
): Promise<Map<Item, string>> {
  const { root } = written;
  const inPlace = fixes.filter(({ fix }) => fix.edits.every(({ kind }) => kind === "replace"));
  const trials = new Map<number, Promise<Finding[]>>();
  const newAfter = (count: number): Promise<Finding[]> =>
    cached(trials, count, async () =>
      newFindings(written.before, await written.auditWith(overlayFor(inPlace, count, written)), fixes),
    );

  const harmful = new Map<Item, string>();
  for (const harm of newFindings(written.before, written.after, fixes)) {
    if (!fixes.some((finding) => !harmful.has(finding) && answersFor(finding, harm, root))) continue;
    // The fewest fixes, taken in order, that bring it about. The last of them is its cause.
    let [fewest, most] = [0, inPlace.length];
    while (fewest < most) {
      const count = (fewest + most) >> 1;
      const isThere = (await newAfter(count)).some(
        ({ rule, file, subject }) => rule === harm.rule && file === harm.file && subject === harm.subject,
      );
      if (isThere) most = count;
      else fewest = count + 1;
    }
    // If it takes none of them, it lies in a file that a fix made or moved, or has a cause outside this change.
    const cause =
      inPlace[fewest - 1] ?? fixes.find((other) => !inPlace.includes(other) && edits(other, harm.file, root));
    if (cause && !harmful.has(cause) && answersFor(cause, harm, root))
      harmful.set(cause, `it caused ${harm.rule} in ${harm.file}: ${harm.message}`);
  }
  return harmful;
}

const edits = ({ fix }: Fixable, file: string, root: string): boolean =>
  fix.edits.some((edit) => paths.resolve(root, file) === paths.resolve(root, "to" in edit ? edit.to : edit.file));

/**
 * A safe fix may cause nothing. An unsafe one often switches something on, and so brings old defects to light; the
 * user chose that, so it stands unless it leaves a file that it edited no better than it was.
 */
function answersFor(finding: Fixable, harm: Finding, root: string): boolean {
  return (
    finding.fix.safety === "safe" || (edits(finding, harm.file, root) && isAtLeast(harm.severity, finding.severity))
  );
}

/** The edited files as they would be with only the first `count` fixes. */
function overlayFor(fixes: readonly Fixable[], count: number, { root, workspace, plan }: Written): Overlay {
  const realPathOf = (file: string): string | undefined => workspace.files.realPath(paths.resolve(root, file));
  const editsOf = (some: readonly Fixable[]) =>
    some.flatMap(({ fix }) => fix.edits.filter((edit) => edit.kind === "replace"));
  const kept = editsOf(fixes.slice(0, count));
  const overlay: Overlay = {};
  for (const file of new Set(editsOf(fixes.slice(count)).map((edit) => edit.file))) {
    const planned = plan.files.find(({ path }) => path === realPathOf(file));
    const original = planned?.before && decodeText(planned.before.bytes);
    if (!planned || !original) continue;
    const own = kept.filter((edit) => realPathOf(edit.file) === planned.path);
    const bom = original.bom && !own.some(({ dropBom }) => dropBom);
    const bytes = encodeText({ ...original, bom, text: applyReplacements(original.text, own) });
    Object.assign(overlay, { [planned.path]: bytes, [paths.resolve(root, file)]: bytes });
  }
  return overlay;
}
