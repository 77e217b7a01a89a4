export { markRulesAhead, scopeOf } from "./globs.ts";
export { CLAUDE_IMPORTS, GEMINI_IMPORTS, type ImportRules } from "./import-rules.ts";
export { type Import, joinHosts, resolveImports } from "./imports.ts";
export {
  bundleOf,
  findInstructionFiles,
  type InstructionFile,
  type InstructionKind,
  type InstructionPath,
  locateInstructions,
} from "./locate.ts";
export { disabledImport } from "./rules/disabled-import.ts";
export { ignoredScopeKey } from "./rules/ignored-scope-key.ts";
export { importTooDeep } from "./rules/import-too-deep.ts";
export { importedFile, missingImport } from "./rules/missing-import.ts";
export { unmatchedGlob } from "./rules/unmatched-glob.ts";
