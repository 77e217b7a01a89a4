export { auditInstructions } from "./audit.ts";
export { instructionChecks } from "./checks.ts";
export type { InstructionsOptions } from "./instructions.ts";
export { findInstructionFiles, type InstructionPath, locateInstructions } from "./locate.ts";
