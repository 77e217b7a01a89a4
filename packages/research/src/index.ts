export { assess, blocks } from "./gate/assess.ts";
export type { GateOptions } from "./project/draft.ts";
export { findDrafts, requireAuditable } from "./project/locate.ts";
export { objectionToWrite } from "./promote/guard.ts";
export { promote } from "./promote/promote.ts";
