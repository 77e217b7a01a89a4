import { afterChange, staleRule } from "./stale-rule.ts";

export const noLongerAbsent = staleRule({
  id: "no-longer-absent",
  severity: "medium",
  confidence: "certain",
  why: "An agent builds a second one, or skips the one that exists.",
  offWhen: "The text is about another part of the project.",
  help: "Describe what exists now, or remove the statement.",
  example: afterChange(
    {},
    { ".github/workflows/ci.yml": "on: push\n" },
    "There is no CI yet.",
    "CI runs on every push.",
  ),
});
