// What can be done about each finding, preference and memory.
import { code, type Edit, type Evidence, type Finding, type Fix, listOf, mapEditPaths, paths } from "@audit/core";
import type { StaleFact } from "@audit/evidence";
import type { Memory } from "../memory.ts";
import type { ProjectMemories } from "../project.ts";
import { archetypeOf } from "../usefulness.ts";
import { withoutStatement } from "./removal.ts";

/** One decision. Its edits have absolute paths, and are made together or not at all. */
export interface Action extends Fix {
  kind: "claim-corrected" | "claim-removed" | "file-archived" | "repaired" | "reviewed";
  /** The rule behind it, or the pass that offered it. */
  rule: string;
  file: string;
  line: number;
  finding?: Finding;
  fact?: StaleFact;
  evidence: Evidence[];
}

/** The ways to settle one finding, the gentler first. */
export type Offer = [Action, ...Action[]];

function removing(fact: StaleFact, project: ProjectMemories): Fix | undefined {
  const edits = fact.occurrences.flatMap((claim) => withoutStatement(claim, project) ?? []);
  if (edits.length < fact.occurrences.length) return undefined;
  const taken = (project.verified?.claims ?? []).filter(
    ({ verdict, claim: { at } }) =>
      verdict === "CONFIRMED" &&
      edits.some(({ file, start, end }) => file === at.source.path && start <= at.start && at.end <= end),
  );
  const subjects = [...new Set(taken.map(({ claim }) => code(claim.subject)))];
  return {
    safety: "unsafe",
    title: `Remove what it says of ${fact.occurrences[0].subject}`,
    ...(subjects.length > 0 && {
      warning: `This also removes confirmed text about ${listOf(subjects, "and", 4)}. Rewording it by hand would keep that.`,
    }),
    edits,
  };
}

/** A snapshot's figure would only drift again, so it is left to the usefulness pass. */
const isWasted = (fact: StaleFact, project: ProjectMemories): boolean =>
  fact.proof.defect === "drifted-count" && archetypeOf(project.ownerOf(fact.occurrences[0])) === "SNAPSHOT";

/** The fix that a stale fact's finding carries: its correction, or else its removal. */
export function offeredFix(fact: StaleFact, project: ProjectMemories): Fix | undefined {
  return isWasted(fact, project) ? undefined : (fact.fix ?? removing(fact, project));
}

export function archiving(memories: readonly Memory[], rule: string, title: string): Action {
  const edits = memories.map(({ path, document }): Edit => ({ kind: "remove", file: path, basis: document.digest }));
  return {
    kind: "file-archived",
    rule,
    safety: "unsafe",
    title,
    edits,
    file: memories[0]?.path ?? "",
    line: 1,
    evidence: [],
  };
}

/** An offer for each finding that has a fix. `root` is what the findings' paths start from. */
export function offersFor(findings: readonly Finding[], projects: readonly ProjectMemories[], root: string): Offer[] {
  const facts = new Map(
    projects.flatMap((project) =>
      (project.verified?.facts ?? []).map((fact) => {
        const { source, start } = fact.occurrences[0].at;
        const { line, column } = source.position(start);
        return [[fact.proof.defect, source.path, line, column].join(), { fact, project }] as const;
      }),
    ),
  );
  return findings.flatMap((finding): Offer[] => {
    const { fix, rule, line, column, evidence, confidence } = finding;
    if (!fix || confidence === "speculative") return [];
    const file = paths.resolve(root, finding.file);
    const { fact, project } = facts.get([rule, file, line, column].join()) ?? {};
    const common = { rule, file, line, evidence, finding, fact };
    const edits = fix.edits.map((edit) => mapEditPaths(edit, (path) => paths.resolve(root, path)));
    const first: Action = {
      ...common,
      ...fix,
      edits,
      kind: fact ? (fact.fix ? "claim-corrected" : "claim-removed") : "repaired",
    };
    const removal = fact?.fix && project && removing(fact, project);
    return [removal ? [first, { ...common, ...removal, kind: "claim-removed" }] : [first]];
  });
}
