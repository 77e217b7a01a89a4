export { auditSkills } from "./audit.ts";
export type { SkillsOptions } from "./collection.ts";
export { selectSkills, skillsUnder } from "./select.ts";
export { type SkillsRequest, skillsWorkflow } from "./workflow.ts";
