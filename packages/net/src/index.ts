export type { NetOptions } from "./client.ts";
export { download } from "./download.ts";
export { allowedAddresses, Blocked, isPublicAddress } from "./guard.ts";
export { type Probe, type ProbeOptions, probeUrls } from "./probe.ts";
