import { code, digest, plural } from "@audit/core";
import { jaccard, keywordsOf } from "../similarity.ts";
import type { Echo } from "./echo.ts";
import type { EchoFile } from "./echo-file.ts";

const ENTRIES_PER_ROLE = 50;
const PREVIEW_LENGTH = 200;

export interface Correlation {
  type: "pipeline_gap" | "recurring_review" | "fix_regression";
  tier: "inscribed" | "etched";
  confidence: number;
  title: string;
  detail: string;
  roles: string[];
}

interface Worded {
  title: string;
  words: Set<string>;
}

/** Patterns that span the roles of a pipeline. Of each role's echoes, the last 50 are compared. */
export function correlate(
  roles: Partial<Record<"planner" | "workers" | "reviewer" | "meta-qa", EchoFile>>,
): Correlation[] {
  const worded = (file: EchoFile | undefined): Worded[] =>
    (file?.entries ?? [])
      .filter((entry) => !isTaskLog(entry))
      .slice(-ENTRIES_PER_ROLE)
      .map(({ title, body }) => ({ title, words: keywordsOf(`${title} ${body.slice(0, PREVIEW_LENGTH)}`) }));
  const reviews = groupsOf(worded(roles.reviewer));
  const [plans, work] = [worded(roles.planner), worded(roles.workers)];
  const regressions = (roles["meta-qa"]?.entries ?? []).filter((entry) => entry.get("verdict") === "REGRESSION");
  return [
    ...reviews.flatMap((group) => group.flatMap((review) => gapBehind(review, plans, work) ?? []).slice(0, 1)),
    ...reviews.filter((group) => group.length > 1).map(recurringReview),
    ...regressions.map(fixRegression),
  ];
}

/** Rune notes each finished task from one template. Such entries are all alike, and none is a lesson. */
const isTaskLog = (entry: Echo): boolean => /auto-generated/.test(entry.get("confidence") ?? "");

function groupsOf(entries: readonly Worded[]): [Worded, ...Worded[]][] {
  const groups: [Worded, ...Worded[]][] = [];
  for (const entry of entries) {
    const group = groups.find(([first]) => jaccard(first.words, entry.words) > 0.7);
    if (group) group.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

function gapBehind(review: Worded, plans: readonly Worded[], work: readonly Worded[]): Correlation | undefined {
  const closest = (entries: readonly Worded[]): { title: string; likeness: number } | undefined =>
    entries
      .map(({ title, words }) => ({ title, likeness: jaccard(words, review.words) }))
      .sort((a, b) => b.likeness - a.likeness)[0];
  const [plan, task] = [closest(plans), closest(work)];
  if (!plan || !task || plan.likeness <= 0.6 || task.likeness <= 0.4) return undefined;
  return {
    type: "pipeline_gap",
    tier: "inscribed",
    confidence: Number(Math.min(plan.likeness, task.likeness).toFixed(2)),
    title: `Pipeline gap: ${review.title}`,
    detail: `The planner noted ${code(plan.title)} and a worker ${code(task.title)}, yet it got as far as review.`,
    roles: ["planner", "workers", "reviewer"],
  };
}

function recurringReview(group: [Worded, ...Worded[]]): Correlation {
  return {
    type: "recurring_review",
    tier: "inscribed",
    confidence: 0.9,
    title: `Recurring in review: ${group[0].title}`,
    detail: `Reviewers noted this ${plural(group.length, "time")}, which points to a gap in planning or in the work.`,
    roles: ["reviewer"],
  };
}

function fixRegression({ title }: Echo): Correlation {
  return {
    type: "fix_regression",
    tier: "etched",
    confidence: 1,
    title: `Fix regression: ${title}`,
    detail: "The finding outlived its fix, and its dimension has more findings than before.",
    roles: ["meta-qa"],
  };
}

/** Appends the correlations that the team's echoes do not hold yet. */
export function echoCorrelations(
  team: EchoFile,
  correlations: readonly Correlation[],
  now: Date,
  source: string,
): void {
  for (const { type, tier, confidence, title, detail, roles } of correlations) {
    const id = digest(title).slice(0, 16);
    if (team.entries.some((entry) => entry.get("correlation_id") === id)) continue;
    const fields = {
      layer: tier,
      source,
      confidence,
      correlation_type: type,
      correlation_id: id,
      roles: roles.join(", "),
    };
    team.add(now, title, detail).set(fields);
  }
}
