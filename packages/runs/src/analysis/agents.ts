import { compareText, groupBy } from "@audit/core";
import type { ReviewFinding, Run } from "../model.ts";
import { ratio, sum } from "./numbers.ts";
import { phaseOf } from "./phases.ts";

export interface AgentRecord {
  agent: string;
  findings: ReviewFinding[];
  /** How many of them a resolution report covers. */
  judged: number;
  falsePositives: ReviewFinding[];
  falsePositiveRate: number | undefined;
  duplicated: ReviewFinding[];
  uniqueRate: number;
  findingsPerMinute: number | undefined;
}

/** A run's findings. One that is raised again in a later round counts once, with its last known outcome. */
export function findingsOf(run: Run): (ReviewFinding & { isJudged: boolean })[] {
  const all = run.reviews.flatMap(({ findings, isResolved }) => findings.map((f) => ({ ...f, isJudged: isResolved })));
  return Array.from(
    groupBy(all, ({ id, file }) => `${id} ${file}`).values(),
    (rounds) => rounds.findLast(({ resolution }) => resolution) ?? rounds[0],
  );
}

/** How each reviewing agent did over these runs. */
export function agentRecords(runs: readonly Run[]): AgentRecord[] {
  const credits = runs.flatMap((run) => {
    const findings = findingsOf(run);
    const placeOf = ({ id, file, line }: ReviewFinding): string => (file && line ? `${file}:${line}` : id);
    const byPlace = groupBy(findings, placeOf);
    return findings.flatMap((finding) => {
      const isShared = new Set(byPlace.get(placeOf(finding))?.flatMap(({ agents }) => agents)).size > 1;
      return finding.agents.map((agent) => ({ agent, run, finding, isShared }));
    });
  });
  const minutesOf = (run: Run): number => (phaseOf(run, "code_review")?.durationMs ?? 0) / 60_000;

  const records = Array.from(
    groupBy(credits, ({ agent }) => agent),
    ([agent, own]): AgentRecord => {
      const findings = own.map(({ finding }) => finding);
      const judged = findings.filter(({ isJudged }) => isJudged).length;
      const falsePositives = findings.filter(({ resolution }) => resolution === "FALSE_POSITIVE");
      const duplicated = own.filter(({ isShared }) => isShared).map(({ finding }) => finding);
      const timed = own.map(({ run }) => run).filter(minutesOf);
      return {
        ...{ agent, findings, judged, falsePositives, duplicated },
        falsePositiveRate: ratio(falsePositives.length, judged),
        uniqueRate: (findings.length - duplicated.length) / findings.length,
        findingsPerMinute: ratio(timed.length, sum([...new Set(timed)].map(minutesOf))),
      };
    },
  );
  return records.sort((a, b) => compareText(a.agent, b.agent));
}
