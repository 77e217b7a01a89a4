import type { AuditResult } from "@audit/core";
import { agentRecords, findingsOf } from "./analysis/agents.ts";
import { known, mean, ratio, rounded, sum } from "./analysis/numbers.ts";
import { completions, gateOf, gatesOf, phaseNames, timeoutUsage } from "./analysis/phases.ts";
import { type Trend, trendOf } from "./analysis/trend.ts";
import { runsJudged, runtimeChecks } from "./checks.ts";
import type { Run, RunSet } from "./model.ts";

/** JSON has no `undefined`, so what was not measured is `null`. */
type Figures = Record<string, number | string | string[] | null>;

/** The runtime part of `metrics.json`. */
export interface RunMetrics {
  /** The newest run. */
  arc_id: string | null;
  /** Over all the runs. */
  agents: Record<string, Figures>;
  /** Means over the runs that completed each phase. */
  phases: Record<string, Figures>;
  /** Of the newest run. */
  convergence: Figures;
  hallucination: Figures;
  trends: Figures;
}

const FLAGS = {
  phantom_claims: ["unproven-completion", "phantom-artifact", "ghost-agents"],
  fabricated_references: ["fabricated-citation"],
  inflated_scores: ["unsupported-pass"],
  copy_paste_findings: ["copied-findings"],
};

const figure = (value: number | undefined): number | null => (value === undefined ? null : rounded(value));

export function runMetrics(set: RunSet, result: AuditResult): RunMetrics {
  const { runs } = set;
  const newest = runs.at(-1);
  const trends = Object.entries(trendsOf(set, result)).map(([name, { direction }]) => [`${name}_trend`, direction]);
  const agents = agentRecords(runs).map((record) => [
    record.agent,
    {
      total_findings: record.findings.length,
      false_positives: record.judged > 0 ? record.falsePositives.length : null,
      false_positive_rate: figure(record.falsePositiveRate),
      unique_findings: record.findings.length - record.duplicated.length,
      unique_rate: figure(record.uniqueRate),
      findings_per_minute: figure(record.findingsPerMinute),
    },
  ]);
  return {
    arc_id: newest?.id ?? null,
    agents: Object.fromEntries(agents),
    phases: Object.fromEntries(phaseNames(runs).flatMap((name) => phaseFigures(name, runs))),
    convergence: newest ? convergenceFigures(newest, result) : {},
    hallucination: hallucinationFigures(set, result),
    trends: { compared_runs: runs.length, ...Object.fromEntries(trends) },
  };
}

/** In each of them, lower is better. */
export function trendsOf({ runs }: RunSet, result: AuditResult): Record<string, Trend> {
  const over = (measure: (run: Run) => number | undefined): Trend => trendOf(runs.map(measure));
  const flagsIn = (run: Run): number =>
    flagsOf(result).filter(
      ({ file }) =>
        file.includes(`/${run.id}/`) || run.work.tasks.some(({ at }) => at.source.path.endsWith(`/${file}`)),
    ).length;
  return {
    false_positive: over((run) => {
      const judged = findingsOf(run).filter(({ isJudged }) => isJudged);
      return ratio(judged.filter(({ resolution }) => resolution === "FALSE_POSITIVE").length, judged.length);
    }),
    convergence: over(({ rounds }) => rounds.length || undefined),
    duration: over((run) => {
      const ms = run.durationMs ?? sum(known(run.phases.map(({ durationMs }) => durationMs)));
      return ms / 60_000 || undefined;
    }),
    hallucination: over((run) => (run.hasFolder && didRun("hallucination", result) ? flagsIn(run) : undefined)),
  };
}

const didRun = (id: string, { audit }: AuditResult): boolean =>
  audit.checks.some((check) => check.id === id && check.metrics);

const flagsOf = ({ findings }: AuditResult): AuditResult["findings"] =>
  findings.filter(({ check, confidence }) => check === "hallucination" && confidence !== "speculative");

function phaseFigures(name: string, runs: readonly Run[]): [string, Figures][] {
  const done = completions(runs, name);
  if (done.length === 0) return [];
  const usage = mean(done.map(timeoutUsage));
  const raised = (run: Run): number | undefined =>
    name === "code_review" ? (run.reviews[0]?.findings.length ?? run.rounds[0]?.before) : undefined;
  const figures = {
    duration_ms: figure(mean(done.map(({ durationMs }) => durationMs))),
    retry_count: figure(mean(done.map(({ run }) => gateOf(run, name)?.retries))),
    timeout_usage_pct: figure(usage && usage * 100),
    finding_count: figure(mean(done.map(({ run, quality }) => quality?.after.findings ?? raised(run)))),
  };
  return [[name, figures]];
}

function convergenceFigures(run: Run, result: AuditResult): Figures {
  const [initial, final] = [run.rounds[0]?.before, run.rounds.at(-1)?.after];
  const counted = known(gatesOf(run).map(({ retries }) => retries));
  const retries = run.retryBudget?.used ?? (counted.length > 0 ? sum(counted) : undefined);
  const removed = initial === undefined || final === undefined ? undefined : initial - final;
  const [slowest] = run.phases.filter(timeoutUsage).sort((a, b) => (timeoutUsage(b) ?? 0) - (timeoutUsage(a) ?? 0));
  const isStagnant = result.findings.some(
    ({ rule, file }) => rule === "stagnant-round" && file.includes(`/${run.id}/`),
  );
  const hasRounds = didRun("convergence", result) && (run.rounds.length > 0 || run.reviews.length > 1);
  return {
    review_mend_rounds: run.rounds.length || null,
    initial_findings: figure(initial),
    final_findings: figure(final),
    global_retry_count: figure(retries),
    improvement_per_retry:
      removed === undefined || retries === undefined ? null : figure(removed / Math.max(retries, 1)),
    stagnation_phases: hasRounds ? ["mend"].filter(() => isStagnant) : null,
    bottleneck_phase: slowest?.name ?? null,
  };
}

function hallucinationFigures(set: RunSet, result: AuditResult): Figures {
  const didCheck = didRun("hallucination", result);
  const judged = runtimeChecks.flatMap(({ needs }) => needs).filter((rule) => didCheck && runsJudged(rule, set) > 0);
  const flags = flagsOf(result);
  const counts = Object.entries(FLAGS).map(([name, rules]) => [
    name,
    judged.some(({ id }) => rules.includes(id)) ? flags.filter(({ rule }) => rules.includes(rule)).length : null,
  ]);
  return { ...Object.fromEntries(counts), total_flags: didCheck ? flags.length : null };
}
