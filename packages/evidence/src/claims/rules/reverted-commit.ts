import { staleRule } from "./stale-rule.ts";

export const revertedCommit = staleRule({
  id: "reverted-commit",
  severity: "medium",
  confidence: "likely",
  why: "An agent takes a change for granted that was taken back.",
  offWhen: "The text only records that the commit was made.",
  help: "Say that it was reverted, or remove the statement.",
  example: {
    bad: [{ "CLAUDE.md": "Caching came in with commit 4d34992.\n" }],
    good: [{ "CLAUDE.md": "Commit 4d34992 was reverted.\n" }],
    needs: "that commit, and a later one that reverts it",
  },
});
