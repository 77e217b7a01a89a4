import { type Finding, groupDigits, listOf, type Section } from "@audit/core";
import { type ClaimTrace, type Draft, type JudgedClaim, wordsOf } from "@audit/trace";
import type { UpdatedGraph } from "./nodes.ts";
import { isDirect, lowestTierOf, type SectionTier, sourcesOf } from "./tiers.ts";

export type Score = Record<"claims" | "checked" | "traced" | "matching" | "qualified" | "notChecked", number>;

const MATCHING = ["same", "derived", "qualifier-dropped", "not-checked"];

export function scoreOf(draft: Draft): Score {
  const { claims } = draft;
  const traced = claims.filter(({ status }) => status === "traced");
  const checked = claims.filter(({ status }) => status !== "not-checked").length;
  const matches = ({ figures, quotations, ruling }: JudgedClaim): boolean =>
    (ruling?.faults ?? []).every((fault) => fault === "qualifier-dropped") &&
    quotations.every(({ verdict }) => verdict === "verbatim") &&
    figures.every((figure) => MATCHING.includes(figure.verdict) || draft.isFairlyRounded(figure));
  return {
    claims: claims.length,
    checked,
    traced: traced.length,
    matching: traced.filter(matches).length,
    qualified: traced.filter(
      ({ figures, ruling }) =>
        !ruling?.faults.includes("qualifier-dropped") &&
        figures.every(({ verdict }) => verdict !== "qualifier-dropped"),
    ).length,
    notChecked: claims.length - checked,
  };
}

function reviewRows({ review, claims, trace }: Draft): string[][] {
  const rows = [
    ["Claims that only a model checked", groupDigits(claims.filter(({ isModelChecked }) => isModelChecked).length)],
    ["Sentences judged to claim no fact", groupDigits(trace.claims.length - claims.length)],
  ];
  return review ? rows : [];
}

export function scorecard(score: Score, findings: readonly Finding[], { nodes }: UpdatedGraph, draft: Draft): Section {
  const share = (count: number): string =>
    `${groupDigits(count)}${score.checked > 0 ? ` (${Math.floor((100 * count) / score.checked)}%)` : ""}`;
  const of = (...rules: string[]): number => findings.filter(({ rule }) => rules.includes(rule)).length;
  const at = (severity: string): number => findings.filter((finding) => finding.severity === severity).length;
  const kinds = {
    mismatches: of(
      "number-drift",
      "misrepresented",
      "canonical-mismatch",
      "cross-document-inconsistency",
      "own-count-wrong",
    ),
    unsourced: of("unsupported-claim", "dead-citation", "unmarked-derivation"),
    drift: of("drift-detected"),
    "range narrowed": of("range-narrowed"),
  };
  const other = findings.length - Object.values(kinds).reduce((a, b) => a + b);
  const drifted = nodes.flatMap(({ id, drift_warning: warning }) => (warning ? (id ?? "") : []));
  return {
    title: "Scorecard",
    columns: ["Metric", "Value"],
    rows: [
      ["Total specific claims checked", groupDigits(score.checked)],
      ["Claims traced to source", share(score.traced)],
      ["Claims matching source value and context", share(score.matching)],
      ["Claims with appropriate qualifiers", share(score.qualified)],
      ["Claims not checked", groupDigits(score.notChecked)],
      ...reviewRows(draft),
      [
        "Issues found",
        Object.entries({ ...kinds, other })
          .map(([kind, count]) => `${count} ${kind}`)
          .join(", "),
      ],
      ["Severity distribution", `${at("high")} high, ${at("medium")} moderate, ${at("low")} low`],
      ["Drift warnings", drifted.length > 0 ? `${drifted.length} (${listOf(drifted, "and", 20)})` : "0"],
    ],
  };
}

function weakestClaim({ claims }: SectionTier, { ids }: UpdatedGraph): string {
  const strength = (claim: ClaimTrace): number =>
    claim.status === "untraced" ? -1 : sourcesOf(claim).length + Number(isDirect(claim));
  const judged = claims.filter(({ status }) => status !== "not-checked");
  const weakest = (judged.length > 0 ? judged : claims).reduce((a, b) => (strength(b) < strength(a) ? b : a));
  const { source, start } = weakest.statement;
  return ids.get(weakest) ?? `line ${source.position(start).line}`;
}

export function tierTable(tiers: readonly SectionTier[], graph: UpdatedGraph): Section {
  const overall = lowestTierOf(tiers);
  return {
    title: "Section confidence tiers",
    columns: ["Section", "Tier", "Weakest claim", "Rationale"],
    rows: tiers.map((tier) => [tier.section, tier.tier, weakestClaim(tier, graph), tier.rationale]),
    lines: [
      overall
        ? `Overall confidence: ${overall} (the weakest section; advisory)`
        : "No section has a checked or cited claim.",
    ],
  };
}

export function notCheckedTable({ claims: all, document }: Draft): Section {
  const claims = all.filter(({ status }) => status === "not-checked");
  const rows = claims.map(({ statement }) => [
    String(document.position(statement.start).line),
    wordsOf(statement, 100),
  ]);
  return { title: "Claims not checked", columns: ["Line", "Claim"], rows, role: "detail" };
}
