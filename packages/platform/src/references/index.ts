import type { Rule } from "@audit/core";
import type { StaleFact } from "@audit/evidence";
import { missingAgent } from "./rules/missing-agent.ts";
import { missingSkill } from "./rules/missing-skill.ts";

export { componentName } from "./component-name.ts";
export { type ComponentFile, type ComponentKind, componentFilesOf, defaultNameOf, kindByLayout } from "./components.ts";

/** The rules about agents, skills and commands that a document names. */
export const referenceRules: readonly Rule<StaleFact>[] = [missingAgent, missingSkill];
