export { selectSkills, skillsUnder } from "@audit/skillset";
export { auditSkills } from "./audit.ts";
export type { SkillsOptions } from "./target.ts";
export { type SkillsRequest, skillsWorkflow } from "./workflow.ts";
