import { type AuditResult, type CheckOutcome, type Finding, isAtLeast, paths, plural, runChecks } from "@audit/core";
import { integritySections } from "@audit/judge";
import { claimChecks } from "@audit/trace";
import { type GateOptions, ProjectDraft } from "../project/draft.ts";
import { type UpdatedGraph, updateGraph } from "./nodes.ts";
import { notCheckedTable, type Score, scorecard, scoreOf, tierTable } from "./scorecard.ts";
import { type SectionTier, sectionTiers } from "./tiers.ts";

/** A whole audit, before anything is hidden from view. */
export interface Assessment extends AuditResult {
  draft: ProjectDraft;
  passes: boolean;
  /** `partial` when a question is open, or a claim got no verdict that held up. */
  modelReview: "yes" | "partial" | "no";
  /** Questions to a model that have no answer. Each one fails the gate. */
  unanswered: number;
  /** One line: PASS or FAIL, and what that covers. */
  verdict: string;
  /** Absent when a check crashed or the registry is corrupt. */
  scored?: { score: Score; tiers: SectionTier[]; graph: UpdatedGraph };
}

export const blocks = ({ severity, confidence }: Finding): boolean =>
  confidence !== "speculative" && isAtLeast(severity, "medium");

function score(draft: ProjectDraft): Assessment["scored"] {
  const tiers = sectionTiers(draft);
  return { score: scoreOf(draft), tiers, graph: updateGraph(draft, tiers) };
}

/** Runs every rule. No selection, stored decision or suppression reaches it, so none can soften the gate. */
export async function assess(path: string, options: GateOptions): Promise<Assessment> {
  const { root, verbose } = options;
  const draft = new ProjectDraft(path, options);
  const { checks, findings } = await runChecks(claimChecks, draft, { root, verbose, audit: "claims", path });
  const isSound =
    !checks.some(({ status }) => status === "error") && !findings.some(({ rule }) => rule === "malformed-file");
  const scored = isSound ? score(draft) : undefined;

  const blocking = findings.filter(blocks).length;
  const unanswered = checks
    .flatMap(({ id, review }) => (review && (id === "judgment" || id === "source-material") ? review : []))
    .reduce((sum, { asked, answered }) => sum + asked - answered, 0);
  const passes = isSound && blocking === 0 && unanswered === 0;
  const { review } = draft;
  const isWhole = unanswered === 0 && review?.rulings.size === (review && draft.trace.claims.length);
  const modelReview = review?.answered ? (isWhole ? "yes" : "partial") : "no";
  const reviewed = { yes: "; reviewed by a model", partial: "; partly reviewed by a model", no: "" }[modelReview];
  const open = unanswered > 0 ? `, ${plural(unanswered, "question")} unanswered` : "";
  const unread = scored && draft.unread.length > 0 ? `, ${plural(draft.unread.length, "source")} not read` : "";
  const covered = scored
    ? `${scored.score.traced} of ${plural(scored.score.checked, "checked claim")} traced, ${scored.score.notChecked} not checked${unread}${reviewed}`
    : "the audit could not be completed";
  const verdict = passes ? `PASS: ${covered}` : `FAIL: ${plural(blocking, "blocking finding")}${open}; ${covered}`;
  const gate: CheckOutcome = {
    id: "gate",
    title: "Gate",
    status: passes ? "pass" : "fail",
    summary: verdict.slice(6),
    findings: blocking,
    gate: true,
    ...(scored && { metrics: scored.score }),
  };

  const proven = findings.filter(({ confidence }) => confidence !== "speculative");
  const sections = scored
    ? [
        scorecard(scored.score, proven, scored.graph, draft),
        tierTable(scored.tiers, scored.graph),
        notCheckedTable(draft),
      ]
    : [];
  const isCounted = draft.basis.library.sources.some((source) => source.path === path);
  const audit = {
    audit: "claims",
    target: paths.display(root, path),
    examined: draft.project.examined + Number(!isCounted),
    checks: [...checks, gate],
    sections: [...sections, ...integritySections(checks), { title: "Verdict", lines: [verdict] }],
  };
  return { audit, findings, draft, passes, modelReview, unanswered, verdict, ...(scored && { scored }) };
}
