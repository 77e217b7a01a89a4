import { afterChange, staleRule } from "./stale-rule.ts";

export const changedConstant = staleRule({
  id: "changed-constant",
  severity: "medium",
  confidence: "certain",
  why: "An agent reasons from the old value without looking it up.",
  offWhen: "The text gives the value that production overrides it with.",
  help: "Use the new value, or name the constant and leave the value out.",
  example: afterChange(
    { "retry.py": "MAX_TRIES = 3\n" },
    { "retry.py": "MAX_TRIES = 5\n" },
    "Jobs stop at `MAX_TRIES = 3`.",
    "Jobs stop at `MAX_TRIES = 5`.",
  ),
});
