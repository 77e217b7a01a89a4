import { afterChange, staleRule } from "./stale-rule.ts";

export const deletedPath = staleRule({
  id: "deleted-path",
  severity: "high",
  confidence: "certain",
  why: "An agent plans its work around code that is gone.",
  offWhen: "The text describes another branch or release.",
  help: "Name what took its place, or remove the statement.",
  example: afterChange(
    { "src/tax.ts": "export const rate = 0.2;\n" },
    { "src/tax.ts": null },
    "Rates are in `src/tax.ts`.",
    "We removed `src/tax.ts`.",
  ),
});
