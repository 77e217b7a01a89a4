export { compose, discoverStores, offersFor, review } from "@audit/memories";
export { auditMemories } from "./audit.ts";
export { storesAt } from "./stores-at.ts";
export { type MemoryRequest, memoryWorkflow } from "./workflow.ts";
