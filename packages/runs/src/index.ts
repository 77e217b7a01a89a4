export { necessityOf, type PhaseNecessity } from "./analysis/necessity.ts";
export { type Trend, trendOf } from "./analysis/trend.ts";
export { auditRuns, pipelineChecks, type RunAuditOptions } from "./audit.ts";
export type { RunMetrics } from "./metrics.ts";
export type { Run, RunSet } from "./model.ts";
export { findRunFolder, lowestQaScores, type ReadOptions, readRuns } from "./read/runs.ts";
export { timeInName } from "./read/values.ts";
