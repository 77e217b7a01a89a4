export { auditSkills, skillsFixPolicy } from "./audit.ts";
export { skillChecks } from "./checks.ts";
export type { SkillsOptions } from "./collection.ts";
export { type SkillQuery, type SkillSelection, selectSkills, skillsUnder } from "./select.ts";
export { type Triaged, triage } from "./triage.ts";
