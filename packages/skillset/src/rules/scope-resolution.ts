import { code, defineRule } from "@audit/core";
import { DOCS, skillExample } from "@audit/platform";
import type { AuditedSkill, Collection } from "../collection.ts";

export interface Shadow {
  personal: AuditedSkill;
  hidden: AuditedSkill[];
}

/** The personal skills that hide one of the project's. */
export function shadowsIn({ skills }: Collection): Shadow[] {
  const project = skills.filter(({ scope }) => scope === "project");
  return skills
    .filter(({ scope }) => scope === "personal")
    .map((personal) => ({ personal, hidden: project.filter(({ name }) => name === personal.name) }))
    .filter(({ hidden }) => hidden.length > 0);
}

export const scopeResolution = defineRule<Shadow>({
  id: "scope-resolution",
  severity: "medium",
  confidence: "certain",
  why: "A personal skill overrides the project's skill of the same name, so you run other instructions than your team does.",
  offWhen: "The override is deliberate.",
  source: `${DOCS.skills}#where-skills-live`,
  example: { bad: skillExample(""), good: skillExample(""), needs: "a personal skill that is also named notes" },

  *check({ personal: { name, document, frontmatter }, hidden }) {
    const field = frontmatter.fields.get("name");
    yield {
      at: field ? document.at(field.valueSpan) : document.line(1),
      subject: name,
      message: `Skill ${code(name)} exists in both personal and project scopes, and the personal one hides the project's`,
      help: "If that is intended, say so in the project's SKILL.md; otherwise remove one of the two.",
      related: hidden.map(({ path }) => ({ at: path, note: "hidden" })),
      clarify: `Is it intended that your own ${name} overrides the project's? If so, drop this finding.`,
    };
  },
});
