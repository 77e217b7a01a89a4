export { type CitedDocument, gatherCitations } from "./citations.ts";
export { checkDensity, DEFAULT_THRESHOLD, type Density, type FileDensity, formatPercent } from "./density.ts";
export { type ForgeHost, hostOf, isForge, PUBLIC_FORGES, repositoryKey } from "./forges.ts";
export { permalinkGaps } from "./gaps.ts";
export { findPermalinks, parsePermalink, repin } from "./permalink.ts";
export { brokenPermalink } from "./rules/broken-permalink.ts";
export { permalinkDrift } from "./rules/permalink-drift.ts";
export { clonesOf, verifyPermalinks } from "./verify.ts";
