import { code, defineRule } from "@audit/core";
import { percent } from "../analysis/numbers.ts";
import { review, THREE_TITLES, withRuns } from "./examples.ts";
import type { MeasuredPhase } from "./low-value-phase.ts";
import { metrics, phaseTags } from "./run-rule.ts";

const inspecting = (id: string) =>
  withRuns({
    phases: { inspect: { artifact: "inspection.md" }, code_review: { artifact: "tome.md" } },
    files: { ...review(THREE_TITLES), "inspection.md": `## P2\n\n- **[${id}] Token is logged**\n` },
  });

export const overlappingPhases = defineRule<MeasuredPhase>({
  id: "overlapping-phases",
  aliases: ["NEC-UNIQUE-01"],
  severity: "low",
  confidence: "likely",
  why: "Two phases pay to find the same defects.",
  offWhen: "The second phase is there to confirm the first.",
  example: { bad: inspecting("SEC-1"), good: inspecting("GAP-1") },

  *check({ folder, phase, overlap }) {
    if (!overlap || overlap.share <= 0.7) return;
    // In one order, so that the pair is one finding whichever phase names the other.
    const pair = [phase, overlap.phase].sort();
    yield {
      at: folder,
      subject: pair.join(" "),
      message: `${pair.map(code).join(" and ")} share ${percent(overlap.share)} of their findings`,
      help: "Merge the two phases, or give each its own scope.",
      evidence: metrics({ overlap: overlap.share }),
      tags: phaseTags(...pair),
    };
  },
});
