export { audit } from "./audit.ts";
export { decideFinding, forgetDecision, history, historySections, type ProjectHistory } from "./history.ts";
export type { AuditOptions, FixOptions, Preview, Surroundings } from "./options.ts";
export type { ReviewOptions } from "./review.ts";
export { findRules, listRules, type RuleEntry } from "./rules/catalog.ts";
export { describeRule } from "./rules/describe.ts";
export { listUndoable, type UndoOptions, type UndoResult, undo } from "./undo.ts";
export type { WorkflowName } from "./workflows/registry.ts";
