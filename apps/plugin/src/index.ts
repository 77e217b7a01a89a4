export type { PluginRequest } from "./plugin-request.ts";
export { pluginsAround } from "./plugins-around.ts";
export { auditStatic, findPluginTargets } from "./static/index.ts";
export { pluginWorkflow } from "./workflow.ts";
