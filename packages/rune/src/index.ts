export { checksWithRune } from "./checks.ts";
export { type RetiredNames, runeRules } from "./house/sources.ts";
export { finishQuery, queryJob } from "./queries.ts";
export { rememberAudit } from "./remember.ts";
export type { Audited, MemoryRequest } from "./request.ts";
