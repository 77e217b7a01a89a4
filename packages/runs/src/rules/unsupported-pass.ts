import { code } from "@audit/core";
import { verdict, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const NOTHING = /^(?:|n a|na|none|null|(?:see|as) above|already verified)$/;

export const isEmptyEvidence = (evidence: string): boolean =>
  NOTHING.test((evidence.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" "));

export const unsupportedPass = defineRunRule({
  id: "unsupported-pass",
  aliases: ["HD-INFLATE-01"],
  severity: "medium",
  confidence: "certain",
  why: "A score made of checks that nobody carried out lets bad work through the gate.",
  offWhen: "The gate keeps its evidence outside the verdict file.",
  example: {
    bad: withRuns({ files: verdict("work", 95, { items: [{ verdict: "PASS", evidence: "N/A" }] }) }),
    good: withRuns({ files: verdict("work", 95, { items: [{ verdict: "PASS", evidence: "12 tests ran" }] }) }),
  },
  needs: "QA verdicts with items",
  canJudge: ({ verdicts }) => verdicts.some(({ items }) => items.length > 0),

  *check({ runs }) {
    for (const { phase, items, score } of runs.flatMap(({ verdicts }) => verdicts)) {
      const passes = items.filter((item) => item.verdict === "PASS");
      const empty = passes.filter(({ evidence }) => isEmptyEvidence(evidence));
      const [first, ...others] = empty;
      if (!first || empty.length / passes.length <= 0.5) continue;
      yield {
        at: first.at,
        subject: phase,
        message: `The QA gate of ${code(phase)} gives no evidence for ${empty.length} of its ${passes.length} passes`,
        help: "Have the gate fail an item for which it cannot quote evidence.",
        evidence: metrics({ empty_evidence_rate: empty.length / passes.length, overall_score: score }),
        related: others.map(({ at }) => ({ at })),
        tags: phaseTags(phase),
      };
    }
  },
});
