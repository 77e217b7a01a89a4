export { auditRuns, findRunFolder, pipelineChecks, type RunMetrics } from "@audit/runs";
export { Committer, type NewCommit } from "./apply/commits.ts";
export { guarded, withheldFixes } from "./apply/guards.ts";
export type { FixProposal } from "./apply/proposals.ts";
export { DIMENSIONS, type Scope, type ScopeRequest, scopeOf } from "./dimensions.ts";
export { activeRunMarker, hasRuneFolder, layoutOf, pipelineProject, recordStoreOf } from "./layout.ts";
export { AuditMemory, type MemoryOptions } from "./memory/audit-memory.ts";
export { memoryChecks } from "./memory/checks.ts";
export { auditHistory } from "./memory/history.ts";
export { withAuditLock } from "./memory/lock.ts";
export { phaseWarnings, type Reminder, type SuggestionSettings, suggestAudit } from "./memory/reminders.ts";
export { overallScore, scoreTable } from "./scores.ts";
export {
  auditStatic,
  findPluginTargets,
  isRuneLayout,
  pluginFilesLeftOut,
  staticChecks,
  staticFixPolicy,
} from "./static/index.ts";
