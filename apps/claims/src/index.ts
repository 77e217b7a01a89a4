export { findDrafts, promote, requireAuditable } from "@audit/research";
export { claimChecks as claimsChecks } from "@audit/trace";
export { auditClaims, type ClaimsOptions, claimsFixPolicy } from "./audit.ts";
export { auditWrite } from "./hook.ts";
