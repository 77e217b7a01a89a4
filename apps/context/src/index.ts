export { auditContext, contextChecks } from "./audit.ts";
export type { ContextOptions } from "./contextualizer.ts";
export type { EvalOptions } from "./eval/run.ts";
export { contextFixPolicy } from "./fix/policy.ts";
export { contextualizersLeftOut, findContextualizers, type LocateOptions, locateContextualizers } from "./locate.ts";
