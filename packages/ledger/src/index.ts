export { type DecisionInput, decide, decisionOn } from "./decisions.ts";
export { readLedger, updateLedger } from "./file.ts";
export { type Decision, emptyLedger, type Ledger, type Run, type Sighting } from "./format.ts";
export { type RecordOptions, recordRun, type Trend, trendsOf } from "./runs.ts";
export { jaccard, keywordsOf } from "./similarity.ts";
