import {
  type Conclusion,
  defineCheck,
  groupDigits,
  listOf,
  maskSecrets,
  notApplicable,
  type Observation,
  oneLine,
  plural,
  type Reviewed,
  type RuleInfo,
  type Section,
} from "@audit/core";
import { type Judge, type Judgment, reviewedFor } from "@audit/judge";
import { fixesFor } from "../fix/rewrite.ts";
import type { ProjectMemories } from "../project.ts";
import { contradictedClaim, frozenFigures, longJournal, reportedStale } from "../rules/judged.ts";
import { labelOf } from "./passages.ts";
import type { Rewrite } from "./rewrites.ts";
import type { Ruling } from "./ruling.ts";

const withJudge = ({ options: { judge } }: ProjectMemories): Judge[] | ReturnType<typeof notApplicable> =>
  judge ? [judge] : notApplicable("needs --review");

function reviewed(
  { asked, answered, rejected }: { asked: number; answered: number; rejected: string[] },
  judgments: Judgment[],
  rules: readonly RuleInfo[],
): Reviewed {
  const refuted = rejected.map((line) => ({ rule: rules[0] as RuleInfo, rejected: line }));
  return reviewedFor({ asked, answered, judgments: [...judgments, ...refuted] }, rules);
}

/** A question that is still open is no pass. */
function concluded(
  parts: string[],
  review: { asked: number; answered: number } | undefined,
  hasFindings: boolean,
): Conclusion {
  const { asked = 0, answered = 0 } = review ?? {};
  const summary = [`${groupDigits(answered)} of ${plural(asked, "question")} answered`, listOf(parts)]
    .filter(Boolean)
    .join(": ");
  if (asked === 0) return { status: "n/a", summary: "nothing to ask" };
  return { summary, ...(answered < asked && !hasFindings && { status: answered > 0 ? "warn" : "n/a" }) };
}

function observeStale(ruling: Ruling, project: ProjectMemories): Judgment {
  const {
    occurrences: [{ at }, ...others],
    reason,
    evidence,
    isVerified,
  } = ruling;
  const { correction, removal } = fixesFor(ruling, project);
  const observation: Observation = {
    at,
    subject: oneLine(at.source.slice(at), 120),
    message: isVerified ? reason : `Unverified: ${reason}`,
    help: isVerified
      ? "Read the evidence, then correct or remove the statement."
      : "Check the evidence at its source. Only audit memory --fix on a terminal offers to act on it.",
    evidence: [evidence],
    related: others.map((other) => ({ at: other.at })),
    verdict: "STALE",
    tags: isVerified ? [] : ["unverified"],
    fix: correction ?? removal,
  };
  return { rule: isVerified ? contradictedClaim : reportedStale, observation };
}

export const proseClaims = defineCheck({
  id: "prose-claims",
  title: "Claims in prose",
  gather: withJudge,
  rules: [contradictedClaim, reportedStale],
  async review({ target: project, inputs: [judge], rules }) {
    const { judgeClaims } = await import("./rulings.ts");
    project.rulings = await judgeClaims(project, judge as Judge);
    const stale = project.rulings.kept.filter(({ verdict }) => verdict === "STALE");
    return reviewed(
      project.rulings,
      stale.map((ruling) => observeStale(ruling, project)),
      rules,
    );
  },
  conclude({ target, review, findings }) {
    const kept = target.rulings?.kept ?? [];
    const count = (wanted: Ruling["verdict"]): number =>
      kept.filter(({ verdict, isVerified }) => isVerified && verdict === wanted).length;
    const metrics = {
      confirmed: count("CONFIRMED"),
      stale: count("STALE"),
      unverified: kept.filter(({ isVerified }) => !isVerified).length,
    };
    const parts = Object.entries(metrics).flatMap(([what, number]) =>
      number > 0 ? `${groupDigits(number)} ${what}` : [],
    );
    return { ...concluded(parts, review, findings.length > 0), metrics };
  },
});

function observeRewrite({ memory, archetype, words, edits }: Rewrite): Judgment {
  const isJournal = archetype === "JOURNAL";
  const observation: Observation = {
    at: memory.path,
    subject: memory.name,
    message: isJournal
      ? `This record of finished work takes ${plural(words, "word")}`
      : "These figures were true when they were taken, and a command can recompute them",
    help: "Read the rewrite with --fix, and keep it if it loses nothing that you need.",
    fix: {
      safety: "unsafe",
      title: isJournal ? "Compress it to its outcome" : "Swap its figures for a command",
      warning: `A model wrote this, and nobody has ${isJournal ? "checked it" : "run the command"}.`,
      edits,
    },
  };
  return { rule: isJournal ? longJournal : frozenFigures, observation };
}

export const rewrites = defineCheck({
  id: "rewrites",
  title: "Journals and snapshots",
  gather: withJudge,
  rules: [longJournal, frozenFigures],
  async review({ target: project, inputs: [judge], rules }) {
    const { proposeRewrites } = await import("./rewrites.ts");
    const proposed = await proposeRewrites(project, judge as Judge);
    return reviewed(proposed, proposed.kept.map(observeRewrite), rules);
  },
  conclude: ({ review, findings }) =>
    concluded(
      findings.length > 0 ? [`${plural(findings.length, "rewrite")} on offer`] : [],
      review,
      findings.length > 0,
    ),
});

/** A confirmation raises no finding, so those that code could not check are shown here. */
export function unverifiedSections(project: ProjectMemories): Section[] {
  const lines = (project.rulings?.kept ?? [])
    .filter(({ verdict, isVerified }) => verdict === "CONFIRMED" && !isVerified)
    .map(({ occurrences: [{ at }], evidence }) => {
      const place = `${labelOf(at.source.path, project)}:${at.source.position(at.start).line}`;
      return maskSecrets(`${place}: ${evidence.ref}: ${evidence.note}`);
    });
  return lines.length > 0 ? [{ title: "Confirmed by a model, unverified", lines }] : [];
}
