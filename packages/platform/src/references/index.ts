import type { Rule } from "@audit/core";
import type { ReferringDocument } from "./gather.ts";
import { missingAgent } from "./rules/missing-agent.ts";
import { missingSkill } from "./rules/missing-skill.ts";

export { type ComponentFile, type ComponentKind, componentFilesOf, defaultNameOf } from "./components.ts";
export { gatherReferences, type ReferenceOptions, type ReferenceScope, type ReferringDocument } from "./gather.ts";
export { isOfAnotherTime, isRecord, lineAround } from "./tense.ts";

/** The rules about agents, skills and commands that a document names. */
export const referenceRules: readonly Rule<ReferringDocument>[] = [missingAgent, missingSkill];
