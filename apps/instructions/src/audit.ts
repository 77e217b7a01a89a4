import { type AuditResult, paths, runChecks } from "@audit/core";
import { claimSections } from "@audit/evidence";
import { instructionChecks } from "./checks.ts";
import { Instructions, type InstructionsOptions } from "./instructions.ts";

/** Audits an instruction file, or all of those under a folder. It only reads. */
export async function auditInstructions(path: string, options: InstructionsOptions): Promise<AuditResult> {
  const instructions = new Instructions(path, options);
  const { checks, findings } = await runChecks(instructionChecks, instructions, {
    ...options,
    audit: "instructions",
    path,
  });
  const { files, verification } = instructions;
  const sections = verification ? claimSections(verification, options.root, options.verbose) : [];
  return {
    audit: {
      audit: "instructions",
      target: paths.display(options.root, path),
      examined: files.length,
      checks,
      sections,
    },
    findings,
  };
}
