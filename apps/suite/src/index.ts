export { audit } from "./audit.ts";
export { decideFinding, forgetDecision, history, historySections, type ProjectHistory } from "./history.ts";
export type { AuditOptions, FixOptions, Preview, Surroundings } from "./options.ts";
export type { ReviewOptions } from "./review.ts";
export { listUndoable, type UndoOptions, type UndoResult, undo } from "./undo.ts";
export type { WorkflowName } from "./workflows/registry.ts";
