import { code } from "@audit/core";
import { jaccard, keywordsOf } from "@audit/ledger";
import { findingsOf } from "../analysis/agents.ts";
import type { ReviewFinding, Run } from "../model.ts";
import { review, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

type Sighting = ReviewFinding & { run: Run; words: Set<string> };

/** Ids restart in each run and lines move, so findings are matched by their titles; more loosely within one file. */
const isSame = (a: Sighting, b: Sighting): boolean =>
  jaccard(a.words, b.words) >= (a.file && a.file === b.file ? 0.6 : 0.8);

export const recurringFinding = defineRunRule({
  id: "recurring-finding",
  severity: "medium",
  confidence: "likely",
  why: "Review catches the same mistake in run after run, because nothing upstream has learnt from it.",
  offWhen: "The runs are attempts at one and the same change.",
  example: {
    bad: withRuns({ files: review(["Token is logged"]) }, { files: review(["Token is logged"]) }),
    good: withRuns({ files: review(["Token is logged"]) }, { files: review(["Query is not escaped"]) }),
  },
  needs: "reviews in two runs",
  canJudge: ({ reviews }) => reviews.length > 0,
  fewestRuns: 2,

  *check({ folder, runs }) {
    const groups: [Sighting, ...Sighting[]][] = [];
    for (const run of runs) {
      for (const finding of findingsOf(run)) {
        if (finding.resolution === "FALSE_POSITIVE" || finding.title === finding.id) continue;
        const sighting = { ...finding, run, words: keywordsOf(finding.title) };
        const group = groups.find(([first]) => isSame(first, sighting));
        if (group) group.push(sighting);
        else groups.push([sighting]);
      }
    }
    for (const group of groups) {
      const count = new Set(group.map(({ run }) => run)).size;
      if (count < 2) continue;
      yield {
        at: folder,
        subject: group[0].title,
        message: `Review raised ${code(group[0].title)} in ${count} of ${runs.length} runs`,
        help: "Tell the planner or the workers about it, or add a check that catches it earlier.",
        severity: count >= 3 ? "medium" : "low",
        evidence: metrics({ runs_with_finding: count }),
        related: group.map(({ at }) => ({ at })),
        tags: phaseTags("work", "code_review"),
      };
    }
  },
});
