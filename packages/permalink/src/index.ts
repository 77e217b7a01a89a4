export { type Citation, type CitedDocument, gatherCitations } from "./citations.ts";
export {
  checkDensity,
  DEFAULT_THRESHOLD,
  type Density,
  type DensityOptions,
  type FileDensity,
  formatPercent,
  type UncoveredParagraph,
} from "./density.ts";
export { type Forge, type ForgeHost, hostOf, isForge, type LineRange, PUBLIC_FORGES, repositoryKey } from "./forges.ts";
export { permalinkGaps } from "./gaps.ts";
export { findPermalinks, type Permalink, type PermalinkMatch, parsePermalink, repin } from "./permalink.ts";
export { brokenPermalink } from "./rules/broken-permalink.ts";
export { permalinkDrift } from "./rules/permalink-drift.ts";
export { clonesOf, type Drift, type Verification, verifyPermalinks } from "./verify.ts";
