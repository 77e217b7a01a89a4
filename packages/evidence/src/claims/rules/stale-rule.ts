import { defineRule, type ExampleCommits, type Rule, type RuleInfo } from "@audit/core";
import type { StaleFact } from "../facts.ts";
import type { Defect } from "../judgement.ts";

type Commit = ExampleCommits[number];

/** An example in which `change` makes `claim` false. The good side has `mended` after the same change. */
export function afterChange(code: Commit, change: Commit, claim: string, mended: string): RuleInfo["example"] {
  const first = { ...code, "CLAUDE.md": `${claim}\n` };
  return { bad: [first, change], good: [first, { ...change, "CLAUDE.md": `${mended}\n` }] };
}

/** The rule that reports the facts with one defect. The proof was gathered before, so it only has to word it. */
export function staleRule({ help, ...info }: RuleInfo & { id: Defect; help: string }): Rule<StaleFact> {
  return defineRule({
    ...info,
    *check({ proof, occurrences: [first, ...others], fix }) {
      if (proof.defect !== info.id) return;
      const isSuspicion = proof.confidence === "speculative";
      yield {
        at: first.at,
        subject: first.subject,
        message: proof.reason,
        help: isSuspicion ? `The text may be telling history, or naming something else. If not: ${help}` : help,
        confidence: proof.confidence,
        ...(proof.confidence !== "certain" && info.severity === "high" && { severity: "medium" as const }),
        evidence: proof.evidence,
        related: others.map(({ at }) => ({ at })),
        verdict: isSuspicion ? "NOT-CHECKABLE" : "STALE",
        ...(fix && !isSuspicion && { fix }),
      };
    },
  });
}
