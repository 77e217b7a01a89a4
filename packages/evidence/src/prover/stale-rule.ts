import { defineRule, type ExampleCommits, type Rule, type RuleInfo } from "@audit/core";
import type { StaleFact } from "./facts.ts";

type Commit = ExampleCommits[number];

/** An example in which `change` makes `claim` false. The good side has `mended` after the same change. */
export function afterChange(code: Commit, change: Commit, claim: string, mended: string): RuleInfo["example"] {
  const first = { ...code, "CLAUDE.md": `${claim}\n` };
  return { bad: [first, change], good: [first, { ...change, "CLAUDE.md": `${mended}\n` }] };
}

interface StaleRuleInfo extends RuleInfo {
  help: string;
  /** False for a dead pointer, which is a defect whatever its sentence claims. Its findings have no verdict. */
  isAboutCode?: boolean;
}

/** The rule that reports the facts with one defect. The proof was gathered before, so it only has to word it. */
export function staleRule({ help, isAboutCode = true, ...info }: StaleRuleInfo): Rule<StaleFact> {
  return defineRule({
    ...info,
    *check({ proof, occurrences: [first, ...others], fix }) {
      if (proof.defect !== info.id) return;
      const severity = proof.severity ?? info.severity;
      yield {
        at: first.at,
        subject: proof.subject ?? first.subject,
        message: proof.reason,
        help: proof.help ?? help,
        confidence: proof.confidence,
        severity: proof.confidence !== "certain" && severity === "high" ? "medium" : severity,
        evidence: proof.evidence,
        related: others.map(({ at }) => ({ at })),
        ...(isAboutCode && { verdict: "STALE" }),
        ...(fix && { fix }),
      };
    },
  });
}
