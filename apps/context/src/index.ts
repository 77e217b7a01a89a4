export { type EvalOptions, fixPolicyOf as contextFixPolicy } from "@audit/corpus";
export { auditContext, contextChecks } from "./audit.ts";
export { contextualizersLeftOut, findContextualizers, locateContextualizers } from "./locate.ts";
export type { ContextOptions } from "./target.ts";
