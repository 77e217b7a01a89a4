import { defineRule } from "@audit/core";
import type { StaleFact } from "@audit/evidence";
import { committedStore, memoryText } from "./examples.ts";

const withScript = committedStore(
  { "cart.md": memoryText("Always run `bin/check.sh` before a commit.", "feedback") },
  { "bin/check.sh": "npm test\n" },
);

export const missingMechanism = defineRule<StaleFact>({
  id: "missing-mechanism",
  severity: "medium",
  confidence: "likely",
  why: "The preference may well stand, but an agent cannot follow it as written.",
  offWhen: "The preference names the thing only to explain where it came from.",
  example: { bad: [...withScript, { "bin/check.sh": null }], good: withScript },

  *check({ proof, occurrences: [first, ...others] }) {
    yield {
      at: first.at,
      subject: first.subject,
      message: `A preference relies on something that has changed: ${proof.reason.replace(/^(?:The|A) /, (word) => word.toLowerCase())}`,
      help: "Only you can say whether it still applies. Update it, or drop it with audit memory --fix on a terminal.",
      evidence: proof.evidence,
      related: others.map(({ at }) => ({ at })),
    };
  },
});
