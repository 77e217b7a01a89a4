export { type FileDiff, renderDiff } from "./diff.ts";
export { renderJson } from "./json.ts";
export { renderChanges } from "./summary.ts";
export { printable, type TerminalOptions } from "./terminal.ts";
export { renderSections, renderSummary, renderText } from "./text.ts";
