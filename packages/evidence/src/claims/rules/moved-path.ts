import { afterChange, staleRule } from "./stale-rule.ts";

export const movedPath = staleRule({
  id: "moved-path",
  severity: "high",
  confidence: "certain",
  why: "An agent looks for the file where it used to be, then searches or creates it anew.",
  offWhen: "The text describes another branch or release.",
  help: "Use the new path.",
  example: afterChange(
    { "src/cart.ts": "export const total = 1;\n" },
    { "src/cart.ts": null, "src/basket.ts": "export const total = 1;\n" },
    "Totals are in `src/cart.ts`.",
    "Totals are in `src/basket.ts`.",
  ),
});
