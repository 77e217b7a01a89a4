import { staleRule } from "./stale-rule.ts";

export const supersededClaim = staleRule({
  id: "superseded-claim",
  severity: "medium",
  confidence: "likely",
  why: "Two memories disagree, and an agent may recall only the older one.",
  offWhen: "The newer memory is about something else of the same name.",
  help: "Remove the statement, or correct the newer memory.",
  example: {
    bad: [{ "old.md": "Jobs start in `runQueue()`.\n" }, { "new.md": "We removed `runQueue()`.\n" }],
    good: [{ "new.md": "We removed `runQueue()`.\n" }],
    needs: "audit memory on the folder",
  },
});
