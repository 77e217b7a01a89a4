// Whether a claim is its source's sentence, shortened at most. Anything looser is left to a reader.
import type { Statement } from "../reading/statements.ts";
import { figureTerm, isWord } from "../reading/terms.ts";
import { hasNegation, isOperator, NOT, operator, type Token, tokensOf } from "../reading/tokens.ts";
import { LONGEST } from "./spots.ts";
import type { FigureTrace } from "./verdicts.ts";

/** Fewer tokens than this stand together by chance. */
const FEWEST = { alone: 3, withFigure: 2 };
/** A label has no more tokens than this, and a sentence may give it this many words, up to a share of its own. */
const LABEL = { tokens: 2, added: 2, share: 0.2 };
const LIMITING = [NOT, ...["may", "might", "could", "if", "unless", "some", "only"].map(operator)];
/** Articles and the forms of "be" and "have" come and go in a faithful copy. Any other small word relates two terms. */
const RELATING = /\b(?!(?:an?|the|is|are|was|were|be|been|has|have|had|its?|their|that)\b)[a-z]{2,}\b/g;

/** A list or a table is denied as a whole by the line or the heading above it. */
const isUnderNegation = ({ block, leadIn, section }: Statement): boolean =>
  Boolean(block.parent || block.type === "table") && hasNegation(leadIn?.text ?? section);

/** "With" and "of" both say only that two things belong together. */
const smallWords = ({ text }: Statement, from: Token, to: Token): string[] =>
  (text.slice(from.end, to.start).toLowerCase().match(RELATING) ?? []).map((word) => (word === "with" ? "of" : word));

/** A note's "Two rounds: …" is no sentence. The number of words with which a claim opens to make it one. */
function wordsBeforeLabel(ours: readonly Token[], passage: Statement): number {
  const colon = passage.text.indexOf(":");
  if (colon < 0) return 0;
  const label = tokensOf(passage).filter(({ end }) => end <= colon);
  if (label.length > LABEL.tokens) return 0;
  const added = ours.findIndex(({ term }) => term === label[0]?.term);
  const isFew = added > 0 && added <= Math.min(LABEL.added, ours.length * LABEL.share);
  return isFew && !ours.slice(0, added).some(({ term }) => isOperator(term)) ? added : 0;
}

/** In "4 tasters, then 10", the last figure counts what the one before it does. */
function isUnderstood({ term }: Token, passage: Statement, at: number): boolean {
  const theirs = tokensOf(passage);
  const counted = passage.mentions.findLast(({ noun }) => noun.length > 0)?.noun;
  return at === theirs.length - 1 && !isWord(theirs[at]?.term ?? "") && counted?.join() === term;
}

/** Where a claim's tokens end in a passage that has them in their order, from the place `start` on. */
function endOfRun(ours: readonly Token[], claim: Statement, passage: Statement, start: number): number | undefined {
  const theirs = tokensOf(passage);
  let at = start;
  for (const [index, token] of ours.slice(1).entries()) {
    const next = theirs.findIndex(({ term }, place) => place > at && term === token.term);
    const [previous, from, to] = [ours[index], theirs[at], theirs[next]];
    if (!to && index === ours.length - 2 && isUnderstood(token, passage, at)) return at;
    if (!previous || !from || !to) return undefined;
    const skipped = theirs.slice(at + 1, next).filter(({ depth }) => depth <= from.depth);
    // A clause may be cut short or left out, but a word from its middle may be "rarely" or "failed to".
    const isJoined = previous.clause === token.clause || skipped.some(({ clause }) => clause === to.clause);
    if (skipped.length > 0 && (isJoined || from.term === NOT)) return undefined;
    const relating = smallWords(passage, from, to);
    // Items that only a mark divides are joined by "and".
    if (relating.length === 0 && from.clause !== to.clause) relating.push("and");
    if (smallWords(claim, previous, token).some((word) => !relating.includes(word))) return undefined;
    at = next;
  }
  return at;
}

function standsIn(tokens: readonly Token[], claim: Statement, passage: Statement, fewest = FEWEST.withFigure): boolean {
  const theirs = tokensOf(passage);
  if (theirs.length > LONGEST || isUnderNegation(claim) !== isUnderNegation(passage)) return false;
  const has = (term: string): boolean => theirs.some((token) => token.term === term);
  const around = [...passage.context.slice(0, 2).flat(), ...(passage.headers ?? [])];
  // A claim may open by naming what the passage leaves to its heading, its lead-in or its table's header.
  const isOwn = ({ term }: Token): boolean => has(term) || !around.includes(term);
  const own = passage.headers ? tokens.filter(isOwn) : tokens.slice(Math.max(0, tokens.findIndex(isOwn)));
  const ours = own.slice(wordsBeforeLabel(own, passage));
  if (ours.length < fewest) return false;
  // What comes after the claim's words may still be their condition.
  const keepsLimits = (end: number): boolean =>
    LIMITING.every((limit) => {
      const reach = limit === NOT ? theirs.slice(0, end + 1) : theirs;
      return reach.filter(({ term }) => term === limit).length === ours.filter(({ term }) => term === limit).length;
    });
  // A row has no order of its own. A sentence can be held against it where its headers name the one cell that is meant.
  const isOneCell = claim.mentions.filter(({ figure }) => !figure.date).length === 1;
  if (passage.headers && !claim.headers && isOneCell)
    return ours.every(({ term }) => has(term)) && keepsLimits(theirs.length);
  return theirs.some(({ term }, start) => {
    const end = term === ours[0]?.term ? endOfRun(ours, claim, passage, start) : undefined;
    return end !== undefined && keepsLimits(end);
  });
}

/** A sentence may join several passages, each for whole clauses of it. */
function standsAcross(ours: readonly Token[], claim: Statement, [passage, ...rest]: readonly Statement[]): boolean {
  if (!passage || rest.length === 0) return Boolean(passage && standsIn(ours, claim, passage));
  const end = ours.findLastIndex(
    ({ clause }, cut) => cut > 0 && clause !== ours[cut - 1]?.clause && standsIn(ours.slice(0, cut), claim, passage),
  );
  return end > 0 && standsAcross(ours.slice(end), claim, rest);
}

/** Whether a claim with no figure to trace is a passage's own words. */
export const restates = (claim: Statement, passage: Statement): boolean =>
  standsIn(tokensOf(claim), claim, passage, FEWEST.alone);

/** The same for the passages in which its figures and quotations were found. Each figure was compared already. */
export function restatesAround(
  claim: Statement,
  anchors: readonly Statement[],
  figures: readonly FigureTrace[],
): boolean {
  if (tokensOf(claim).length > LONGEST) return false;
  // A bound that the source does not give is no proven fault, but says something else.
  const addsBound = ({ mention: { figure }, match, verdict }: FigureTrace): boolean =>
    verdict !== "rounded" && (figure.qualifier?.kind ?? "about") !== "about" && !match?.figure.qualifier;
  const ours = tokensOf(claim).flatMap((token): Token | [] => {
    const trace = figures.find(({ mention: { figure } }) => token.start <= figure.start && figure.start < token.end);
    if (trace?.verdict === "listed") return [];
    return trace?.match ? { ...token, term: figureTerm(trace.match.figure) } : token;
  });
  return !figures.some(addsBound) && standsAcross(ours, claim, anchors);
}
