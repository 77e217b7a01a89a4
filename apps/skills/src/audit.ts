import { type AuditResult, leftOutSections, paths, runChecks } from "@audit/core";
import type { FixPolicy } from "@audit/snapshot";
import { skillChecks } from "./checks.ts";
import { Collection, type SkillsOptions } from "./collection.ts";
import { attribute, type Review } from "./report/attribute.ts";
import { sectionsOf } from "./report/sections.ts";
import type { SkillSelection } from "./select.ts";

/** Audits some skills and commands. It only reads. */
export async function auditSkills(selection: SkillSelection, options: SkillsOptions & Review): Promise<AuditResult> {
  const collection = new Collection(selection, options);
  const { checks, findings } = await runChecks(skillChecks, collection, {
    ...options,
    audit: "skills",
    path: selection.target,
  });
  const attributed = attribute(findings, collection, options);
  const reviews = checks.flatMap(({ review }) => review ?? []);
  const rejected = reviews.reduce((sum, review) => sum + review.rejected, 0);
  // It is about the finished audit, so it waits until every other question has its answer.
  const { judge } = options;
  const wantsOpinion = judge && !options.autoApprove && reviews.every(({ asked, answered }) => asked === answered);
  const notes = wantsOpinion
    ? await (await import("./review.ts")).secondOpinion(judge, {
        findings,
        dimensions: reviews.length,
        rejected,
        effort: options.effort,
      })
    : [];
  return {
    audit: {
      audit: "skills",
      target: paths.display(options.root, selection.target),
      examined: collection.examined,
      checks,
      sections: [
        ...notes,
        ...sectionsOf(collection, checks, attributed, options),
        ...leftOutSections(collection.leftOut, options),
      ],
    },
    findings: attributed.map(({ finding }) => finding),
  };
}

/** Fixes stay inside the folders of the audited skills, and never touch a third party's. */
export function skillsFixPolicy({ skills }: SkillSelection): FixPolicy {
  const folders = skills.filter(({ thirdParty }) => !thirdParty).map(({ path }) => paths.dirname(path));
  return { roots: [...new Set(folders)], syntaxRules: ["unparsable-frontmatter", "misplaced-frontmatter"] };
}
