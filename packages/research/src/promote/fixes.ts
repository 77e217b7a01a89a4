import { type Finding, mapEditPaths, paths, type Replacement, type Section, spansCollide } from "@audit/core";
import { type Assessment, blocks } from "../gate/assess.ts";

export interface MechanicalFixes {
  fixed: Finding[];
  edits: Replacement[];
  /** Each fix as before and after, and each finding that is left to a person. */
  sections: Section[];
}

/** Sorts a failed draft's findings into those with one proven repair and those that need judgment. */
export function mechanicalFixes({ findings, draft: { document } }: Assessment, root: string): MechanicalFixes {
  const fixed: Finding[] = [];
  const edits: Replacement[] = [];
  for (const finding of findings.filter((one) => blocks(one) && one.fix?.safety === "safe")) {
    const own = (finding.fix?.edits ?? []).map(
      (edit) => mapEditPaths(edit, (path) => paths.resolve(root, path)) as Replacement,
    );
    const fresh = own.filter(
      (edit) => !edits.some(({ start, end, text }) => start === edit.start && end === edit.end && text === edit.text),
    );
    if (fresh.some((edit) => edits.some((other) => spansCollide(edit, other)))) continue;
    fixed.push(finding);
    edits.push(...fresh);
  }

  // A second finding about a figure that is being replaced goes with it.
  const isReplaced = ({ line, column }: Finding): boolean =>
    edits.some((edit) => edit.line === line && edit.column === column);
  const left = findings.filter((finding) => blocks(finding) && !fixed.includes(finding) && !isReplaced(finding));
  const sections = [
    {
      title: "Mechanical fixes",
      columns: ["Where", "Before", "After"],
      rows: edits.map((edit) => [`${paths.basename(edit.file)}:${edit.line}`, document.slice(edit), edit.text]),
    },
    {
      title: "Needs judgment",
      columns: ["Where", "Issue", "What to decide"],
      rows: left.map(({ file, line, message, help }) => [`${paths.basename(file)}:${line}`, message, help]),
    },
  ];
  return { fixed, edits, sections: sections.filter(({ rows }) => rows.length > 0) };
}
