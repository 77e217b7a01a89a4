export { findPluginTargets, pluginsAround } from "@audit/plugins";
export { auditStatic } from "./audit.ts";
export type { PluginConfig, PluginRequest } from "./request.ts";
export { pluginWorkflow } from "./workflow.ts";
