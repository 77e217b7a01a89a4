export { auditContext } from "./audit.ts";
export { contextualizersLeftOut, findContextualizers } from "./locate.ts";
export type { ContextOptions } from "./target.ts";
export { type ContextRequest, contextWorkflow } from "./workflow.ts";
