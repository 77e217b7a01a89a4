export { type FileDiff, renderDiff } from "./diff.ts";
export { FORMATS, type Format, renderReport } from "./formats.ts";
export { renderJson } from "./json.ts";
export type { RecordedRuns, ReportOptions } from "./options.ts";
export { printable } from "./printable.ts";
export { renderChanges } from "./summary.ts";
export type { TerminalOptions } from "./terminal.ts";
export { renderSections, renderSummary, renderText } from "./text.ts";
export { renderUnchecked } from "./unchecked.ts";
