import { afterChange, staleRule } from "./stale-rule.ts";

export const removedSymbol = staleRule({
  id: "removed-symbol",
  severity: "high",
  confidence: "certain",
  why: "An agent calls a function, or sets a variable, that nothing defines or reads any more.",
  offWhen: "The name now comes from generated code that git does not hold.",
  help: "Name what took its place, or remove the statement.",
  example: afterChange(
    { "auth.ts": "export function checkToken() {}\n" },
    { "auth.ts": "export function verifyToken() {}\n" },
    "Call `checkToken()` first.",
    "Call `verifyToken()` first.",
  ),
});
