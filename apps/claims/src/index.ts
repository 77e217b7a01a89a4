export { auditClaims, claimsFixPolicy } from "./audit.ts";
export { claimsChecks } from "./checks.ts";
export type { ClaimsOptions } from "./draft.ts";
export { auditWrite } from "./hook.ts";
export { findDrafts, requireAuditable } from "./project/locate.ts";
export { type PromoteOptions, type Promotion, promote } from "./promote/promote.ts";
