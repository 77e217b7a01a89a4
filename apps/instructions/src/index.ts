export { auditInstructions } from "./audit.ts";
export type { InstructionsOptions } from "./instructions.ts";
export { findInstructionFiles } from "./locate.ts";
export { type InstructionsRequest, instructionsWorkflow } from "./workflow.ts";
