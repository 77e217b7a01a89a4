import { staleRule } from "./stale-rule.ts";

export const outdatedStatus = staleRule({
  id: "outdated-status",
  severity: "medium",
  confidence: "certain",
  why: "An agent waits for, or works around, something that has been settled.",
  offWhen: "The text is a dated log.",
  help: "Give its present state, or remove the statement.",
  example: {
    bad: [{ "CLAUDE.md": "PR #12 is still open.\n" }],
    good: [{ "CLAUDE.md": "PR #12 is merged.\n" }],
    needs: "the merge commit of that pull request, or --online",
  },
});
