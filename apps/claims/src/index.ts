export { promote } from "@audit/research";
export { auditClaims, type ClaimsOptions } from "./audit.ts";
export { auditWrite } from "./hook.ts";
export { type ClaimsRequest, claimsWorkflow } from "./workflow.ts";
