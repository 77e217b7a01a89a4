export { auditMemories } from "./audit.ts";
export { compose } from "./fix/compose.ts";
export { offersFor } from "./fix/offers.ts";
export { review } from "./fix/review.ts";
export type { MemoryOptions } from "./project.ts";
export { discoverStores } from "./stores/discover.ts";
export { storesAt } from "./stores-at.ts";
export { type MemoryRequest, memoryWorkflow } from "./workflow.ts";
