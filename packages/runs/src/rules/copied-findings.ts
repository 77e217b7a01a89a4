import { type Place, paths } from "@audit/core";
import { jaccard, keywordsOf } from "@audit/ledger";
import type { Run } from "../model.ts";
import { review, THREE_TITLES, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";
import { isEmptyEvidence } from "./unsupported-pass.ts";

const SMALLEST_SET = 3;

/** Ids, labels and the author's line are alike, or unlike, whatever a finding says. */
const BOOKKEEPING = /\[[A-Z][\w-]{1,40}\]|\*\*Ash\b[^\r\n]*|\*\*[\w ]{1,30}(?::\*\*|\*\*:)/g;

function setsOf({ reviews, verdicts }: Run): { phase: string; what: string; items: { at: Place; text: string }[] }[] {
  const sets = [
    ...reviews.map(({ findings }) => ({
      phase: "code_review",
      what: "findings",
      items: findings.map(({ at, body }) => ({ at, text: body.replace(BOOKKEEPING, " ") })),
    })),
    ...verdicts.map(({ phase, items }) => ({
      phase,
      what: "pieces of evidence",
      items: items.flatMap(({ at, evidence }) => (isEmptyEvidence(evidence) ? [] : { at, text: evidence })),
    })),
  ];
  return sets.filter(({ items }) => items.length >= SMALLEST_SET);
}

export const copiedFindings = defineRunRule({
  id: "copied-findings",
  aliases: ["HD-INFLATE-02"],
  severity: "medium",
  confidence: "likely",
  why: "One text pasted many times looks like a thorough review, and is not one.",
  offWhen: "The findings come from a linter, which words each kind in one way.",
  example: {
    bad: withRuns({ files: review(["Input is not validated", "Input is not validated", "Input is not validated"]) }),
    good: withRuns({ files: review(THREE_TITLES) }),
  },
  needs: "a review or QA verdict with three items",
  canJudge: (run) => setsOf(run).length > 0,

  *check({ runs }) {
    for (const { phase, what, items } of runs.flatMap(setsOf)) {
      const words = items.map(({ text }) => keywordsOf(text));
      const copies = items.filter((_, index) =>
        words.some((other, at) => at !== index && jaccard(words[index] ?? new Set(), other) > 0.8),
      );
      const [first, ...others] = copies;
      if (!first || copies.length / items.length <= 0.6) continue;
      yield {
        at: first.at,
        subject: paths.basename(first.at.source.path),
        message: `${copies.length} of ${items.length} ${what} are near copies of one another`,
        help: "Merge them, or have each say what is particular to its case.",
        evidence: metrics({ copied_rate: copies.length / items.length }),
        related: others.map(({ at }) => ({ at })),
        tags: phaseTags(phase),
      };
    }
  },
});
