import { afterChange, staleRule } from "./stale-rule.ts";

export const movedLine = staleRule({
  id: "moved-line",
  severity: "medium",
  confidence: "certain",
  why: "An agent reads or edits whatever is at that line now.",
  offWhen: "The text is a review of one fixed commit.",
  help: "Use the new line, or name the code and leave the number out.",
  example: afterChange(
    { "retry.ts": "function retryLoop() {}\n" },
    { "retry.ts": "const limit = 3;\n\nfunction retryLoop() {}\n" },
    "`retryLoop` is at `retry.ts:1`.",
    "`retryLoop` is at `retry.ts:3`.",
  ),
});
