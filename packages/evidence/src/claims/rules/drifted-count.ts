import { afterChange, staleRule } from "./stale-rule.ts";

export const driftedCount = staleRule({
  id: "drifted-count",
  severity: "medium",
  confidence: "certain",
  why: "An agent misjudges the size of the code, or stops looking once it has found that many files.",
  offWhen: "The figure is a dated measurement.",
  help: "Use the new figure, or give the command that counts it.",
  example: afterChange(
    { "jobs/mail.ts": "", "jobs/bill.ts": "" },
    { "jobs/sync.ts": "" },
    "`jobs/` has 2 files.",
    "`jobs/` has 3 files.",
  ),
});
