// Holds a model's verdicts against the text that it was shown.
import { code, type Observation, oneLine, type Place, paths, type RuleInfo } from "@audit/core";
import { groundQuotation, type Judge, type Judgment } from "@audit/judge";
import type { Draft } from "../draft.ts";
import { wordsOf } from "../reading/statements.ts";
import { missingAttribution } from "../rules/missing-attribution.ts";
import { sideBySide } from "../rules/showing.ts";
import { unsupportedClaim } from "../rules/unsupported-claim.ts";
import type { Source } from "../sources/source.ts";
import type { ClaimTrace } from "../trace.ts";
import { FAULTS, type Fault } from "./criteria.ts";
import type { Shown } from "./passages.ts";
import { type ClaimsQuestion, questionsAbout, type Verdict } from "./question.ts";
import type { ClaimsReview } from "./standing.ts";

function observe(
  rule: RuleInfo,
  claim: ClaimTrace,
  said: Pick<Observation, "message" | "help">,
  proof?: Place,
): Judgment {
  const { statement } = claim;
  const ref = proof && `${paths.basename(proof.source.path)}:${proof.source.position(proof.start).line}`;
  const quoted = proof && ref ? [{ kind: "source", ref, note: oneLine(proof.source.slice(proof), 240) }] : [];
  const observation: Observation = {
    at: statement,
    subject: wordsOf(statement, 120),
    confidence: "likely",
    message: oneLine(said.message, 300),
    help: oneLine(said.help, 300),
    evidence: [...(sideBySide(statement).evidence ?? []), ...quoted],
    related: proof ? [{ at: proof }] : [],
  };
  return { rule, observation };
}

const whereIs = ({ statement: { start } }: ClaimTrace, { root, document }: Draft): string =>
  `${paths.display(root, document.path)}:${document.position(start).line}`;

function weighFault(
  fault: Verdict["faults"][number],
  claim: ClaimTrace,
  { evidence, context }: Shown,
  draft: Draft,
): Judgment {
  const { rule, mayQuoteContext } = FAULTS.find((one) => one.rule.id === fault.rule) as Fault;
  const proof = groundQuotation(fault.proof, mayQuoteContext ? [...evidence, ...context] : evidence);
  return "refuted" in proof
    ? { rule, rejected: `[REJECTED — ${proof.refuted}] ${whereIs(claim, draft)} ${rule.id}` }
    : observe(rule, claim, fault, proof);
}

/** What follows from a verdict, or why it is not to be believed. */
function weighVerdict(
  said: Verdict,
  claim: ClaimTrace,
  { evidence }: Shown,
  draft: Draft,
): { source?: Source; finding?: Judgment; refuted?: string } {
  if (said.verdict === "cannot-tell") return {};
  if (said.verdict === "unsupported") {
    if (claim.unread.length > 0) return { refuted: "it cites a source that the model was not shown" };
    const message = `No source backs ${code(wordsOf(claim.statement, 80))}`;
    const help = "Add the note that it comes from, or remove the claim.";
    return { finding: observe(unsupportedClaim, claim, { message, help }, draft.nearestPassage(claim)) };
  }
  if (said.verdict === "not-factual") {
    const isAttributed = claim.credits.length > 0 || (claim.isCitedAlone && claim.cited.length > 0);
    return isAttributed && !claim.isProposal ? { refuted: "the draft gives a source for it" } : {};
  }

  const support = said.evidence ? groundQuotation(said.evidence, evidence) : { refuted: "no evidence is quoted" };
  if ("refuted" in support) return support;
  const source = draft.basis.library.sourceOf(support);
  if (claim.status !== "not-checked" || claim.cited.includes(source)) return { source };
  const message = `The claim rests on ${source.name}, and does not cite it`;
  return { source, finding: observe(missingAttribution, claim, { message, help: `Cite ${source.name}.` }, support) };
}

/** Adds one verdict to the review. A claim about which anything was refuted gets no ruling, and so is not cleared. */
function weigh(said: Verdict, question: ClaimsQuestion, draft: Draft, review: ClaimsReview): void {
  const { claims, list } = question;
  const { verdict, excerpt } = said;
  const claim = claims[said.claim - 1] as ClaimTrace;
  const own = groundQuotation({ file: list.file, line: said.claim, excerpt }, [list]);
  const faults = "refuted" in own ? [] : said.faults.map((fault) => weighFault(fault, claim, question, draft));
  const { source, finding, refuted } =
    "refuted" in own ? { ...own, source: undefined, finding: undefined } : weighVerdict(said, claim, question, draft);

  review.judgments.push(...faults, ...(finding ? [finding] : []));
  if (refuted) review.refuted.push(`[REJECTED — ${refuted}] ${whereIs(claim, draft)} ${verdict}`);
  else if (verdict !== "cannot-tell" && faults.every((fault) => "observation" in fault))
    review.rulings.set(claim, { verdict, source, faults: faults.map(({ rule }) => rule.id) });
}

export async function reviewClaims(draft: Draft, judge: Judge): Promise<ClaimsReview> {
  const questions = questionsAbout(draft);
  const replies = await judge.ask(questions);
  const review: ClaimsReview = { asked: questions.length, answered: 0, judgments: [], rulings: new Map(), refuted: [] };
  for (const [index, reply] of replies.entries()) {
    if (!("answer" in reply)) continue;
    review.answered++;
    for (const verdict of reply.answer.claims) weigh(verdict, questions[index] as ClaimsQuestion, draft, review);
  }
  return review;
}
