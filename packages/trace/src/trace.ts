import { groupBy, LIMITS } from "@audit/core";
import { type Claim, readClaims } from "./draft/claims.ts";
import { findOwnCounts, type OwnCount } from "./draft/own-counts.ts";
import type { ResolvedCitation } from "./draft/resolve.ts";
import { countSameThing } from "./matching/affinity.ts";
import { type CreditTrace, traceCredits } from "./matching/credits.ts";
import { derive } from "./matching/derivation.ts";
import { type FigureTrace, matchFigure } from "./matching/figures.ts";
import { type QuotationScope, type QuotationTrace, traceQuotations } from "./matching/quotations.ts";
import { countsSources, needsNoSource } from "./matching/scope.ts";
import { markSwaps } from "./matching/swaps.ts";
import { isVerbatim } from "./matching/verbatim.ts";
import type { Mention, Statement } from "./reading/statements.ts";
import type { Library } from "./sources/library.ts";
import type { Source } from "./sources/source.ts";
import type { UnreadSource } from "./sources/unread.ts";

export interface TraceOptions {
  /** The date that the draft is read at. */
  now: Date;
  /** Which notes and outputs may support this draft. By default, all but one of the draft's own name. */
  isEvidence?(source: Source): boolean;
}

export interface ClaimTrace extends Claim {
  /** The notes and outputs that its citations lead to. */
  cited: Source[];
  /** The files that its citations lead to, and that could not be read. */
  unread: UnreadSource[];
  /** Whether some of it can be checked only against one of those. */
  restsOnUnread: boolean;
  figures: FigureTrace[];
  quotations: QuotationTrace[];
  credits: CreditTrace[];
  /** The sources in which its figures and quotations were found. */
  support: Source[];
  /** `not-checked` when it has no figure or quotation that code can judge. */
  status: "traced" | "untraced" | "not-checked";
}

export interface DraftTrace {
  draft: Source;
  claims: ClaimTrace[];
  citations: ResolvedCitation[];
  ownCounts: OwnCount[];
}

/** How far back and ahead, in traced figures, the inputs of a computation are looked for. */
const NEAR_FIGURES = 50;

const isFound = ({ verdict }: FigureTrace): boolean => verdict === "same" || verdict === "qualifier-dropped";

/** Whether a source, beyond doubt, counts the very same thing. */
const isSettled = ({ mention, match, isClear }: FigureTrace): boolean =>
  Boolean(isClear && match && mention.figure.low > 0 && countSameThing(mention, match));

class Tracer {
  readonly library: Library;
  readonly evidence: readonly Source[];
  readonly isEvidence: (source: Source) => boolean;
  readonly #year: number;
  readonly #ownCounts: Map<Mention, OwnCount[]>;

  constructor(draft: Source, library: Library, ownCounts: readonly OwnCount[], options: TraceOptions) {
    const accepts = options.isEvidence ?? (({ role, name }: Source) => role === "note" || name !== draft.name);
    this.library = library;
    this.evidence = library.sources.filter((source) => source !== draft && source.role !== "draft" && accepts(source));
    const evidence = new Set(this.evidence);
    this.isEvidence = (source) => evidence.has(source);
    this.#year = options.now.getUTCFullYear();
    this.#ownCounts = groupBy(ownCounts, ({ mention }) => mention);
  }

  figuresOf(claim: Claim, cited: readonly Source[]): FigureTrace[] {
    const isFew = cited.reduce((sum, { mentions }) => sum + mentions.length, 0) <= LIMITS.comparedFigures;
    const all = isFew ? cited.flatMap(({ mentions }) => mentions) : undefined;
    const poolOf = (mention: Mention): Mention[] => all ?? this.#likeliest(mention, (source) => cited.includes(source));
    const inCited = markSwaps(claim.statement.mentions.map((mention) => matchFigure(mention, poolOf(mention), true)));
    const mustBeInCited =
      claim.isCitedAlone &&
      cited.length > 0 &&
      !inCited.some(isFound) &&
      claim.citations.some(({ form, end }) => form !== "id" || end >= claim.statement.end - 2);
    return inCited.map((trace) => this.#settle(trace, claim, cited, mustBeInCited));
  }

  #settle(inCited: FigureTrace, claim: Claim, cited: readonly Source[], mustBeInCited: boolean): FigureTrace {
    const { mention } = inCited;
    if (isFound(inCited)) return inCited;
    // A wrong count of the draft's own contents has a finding of its own.
    if (this.#ownCounts.has(mention) && !isSettled(inCited)) return { mention, verdict: "derived" };
    if (needsNoSource(mention, claim, this.#year)) {
      const isUncitedCount =
        cited.length === 0 && !claim.isProposal && mention.noun.length > 0 && mention.figure.low > 1;
      const nearest =
        isUncitedCount && !countsSources(mention)
          ? matchFigure(mention, this.#poolFor(mention, cited), false)
          : inCited;
      return isSettled(nearest) ? nearest : { mention, verdict: "not-checked" };
    }
    if (mention.noun.length === 0 && this.library.numbersASection(mention.figure.text))
      return { mention, verdict: "not-checked" };
    const differs = inCited.verdict !== "untraced";
    if (differs && (inCited.isClear || claim.isCitedAlone)) return inCited;

    const elsewhere = matchFigure(mention, this.#poolFor(mention, cited), false);
    if (differs && (!isFound(elsewhere) || (inCited.score ?? 0) >= (elsewhere.score ?? 0) * 0.8)) return inCited;
    if (isFound(elsewhere)) return mustBeInCited ? { ...elsewhere, verdict: "miscited" } : elsewhere;
    if (cited.length === 0) return elsewhere;
    return claim.isCitedAlone ? inCited : { ...elsewhere, isClear: false };
  }

  #poolFor(mention: Mention, cited: readonly Source[]): Mention[] {
    return this.#likeliest(mention, (source) => this.isEvidence(source) && !cited.includes(source));
  }

  /** The accepted sources' figures that have the same value, or stand among the same words. */
  #likeliest({ figure, statement }: Mention, accepts: (source: Source) => boolean): Mention[] {
    const { library } = this;
    const lists = [...new Set([figure.low, figure.high])].map((value) => library.withValue(value));
    const pool = new Set<Mention>();
    for (const list of [...lists, library.similarFigures(statement)]) {
      const full = pool.size + LIMITS.comparedFigures;
      for (const mention of list) if (accepts(library.sourceOf(mention)) && pool.add(mention).size === full) break;
    }
    return [...pool];
  }
}

/** Arithmetic within a paragraph, list or table explains some figures that no source states. */
function explainByArithmetic(claims: readonly ClaimTrace[]): void {
  const traced = claims.flatMap(({ figures }) => figures.filter(isFound).map(({ mention }) => mention));
  let next = 0;
  for (const claim of traced.length > 0 ? claims : []) {
    while ((traced[next]?.start ?? Infinity) < claim.statement.start) next++;
    const near = traced.slice(Math.max(0, next - NEAR_FIGURES), next + claim.figures.length + NEAR_FIGURES);
    claim.figures = claim.figures.map((trace) => {
      const isOpen = trace.verdict === "untraced" || (trace.verdict === "different" && !trace.isClear);
      const derived = isOpen ? derive(trace.mention, near) : undefined;
      return derived && (derived.verdict === "derived" || trace.verdict === "untraced") ? derived : trace;
    });
  }
}

const NEEDS_REPAIR: FigureTrace["verdict"][] = ["different", "rounded", "narrowed", "qualifier-dropped", "miscited"];

/** What the readable sources do not bear out may stand in a cited file that could not be read, and is not judged. */
function deferToUnread(claim: ClaimTrace): void {
  const isOpen = ({ verdict }: FigureTrace): boolean => !["same", "derived", "not-checked"].includes(verdict);
  const quotations = claim.quotations.filter(({ verdict }) => verdict === "verbatim");
  const credits = claim.credits.filter(({ holders }) => holders.length > 0);
  claim.restsOnUnread =
    claim.figures.some(isOpen) ||
    quotations.length + credits.length < claim.quotations.length + claim.credits.length ||
    // A link may be no more than a pointer to further reading.
    (claim.cited.length === 0 && claim.citations.some(({ form }) => form !== "link"));
  claim.figures = claim.figures.map((one) => (isOpen(one) ? { mention: one.mention, verdict: "not-checked" } : one));
  Object.assign(claim, { quotations, credits });
}

function conclude(claim: ClaimTrace, library: Library): void {
  const figures = claim.figures.filter(({ verdict }) => verdict !== "not-checked");
  const passages = [
    ...figures.flatMap(({ match, others = [], verdict }) =>
      match ? [match, ...(verdict === "same" ? others : [])] : [],
    ),
    ...claim.quotations.flatMap(({ passage }) => passage ?? []),
  ];
  claim.support = [...new Set(passages.map((passage) => library.sourceOf(passage)))];
  const isLost =
    figures.some(({ verdict }) => verdict === "untraced") ||
    claim.quotations.some(({ verdict }) => verdict === "absent");
  if (isLost) claim.status = "untraced";
  else if (figures.length + claim.quotations.length > 0 && !claim.restsOnUnread) claim.status = "traced";
}

/** Splits a draft into claims, binds each to its citations, and traces its figures, quotations and credited names. */
export function traceDraft(draft: Source, library: Library, options: TraceOptions): DraftTrace {
  const { claims: bound, citations } = readClaims(draft, library);
  const ownCounts = findOwnCounts(draft);
  const tracer = new Tracer(draft, library, ownCounts, options);
  const { evidence, isEvidence } = tracer;

  const claims = bound.map((claim): ClaimTrace => {
    const pointers = claim.citations.flatMap((citation) => citation.pointers);
    const targets = pointers.flatMap(({ target }) => target ?? []);
    // A later output may be cited outright, but the draft's own promoted copy proves nothing.
    const cited = [...new Set(targets)].filter(
      ({ role, name }) => role === "note" || (role === "output" && name !== draft.name),
    );
    const credits = traceCredits(claim.statement, cited.length > 0 ? cited : evidence);
    return {
      ...claim,
      cited,
      unread: [...new Set(pointers.flatMap(({ unread }) => unread ?? []))],
      restsOnUnread: false,
      figures: tracer.figuresOf(claim, cited),
      quotations: [],
      credits,
      support: [],
      status: "not-checked",
    };
  });

  for (const inBlock of groupBy(claims, ({ statement }) => statement.block).values()) {
    const byStatement = new Map(inBlock.map((claim) => [claim.statement, claim]));
    const scopeOf = (statement: Statement): QuotationScope => {
      const { cited = [], isProposal } = byStatement.get(statement) ?? {};
      return { library, evidence, isEvidence, cited, isReport: cited.length > 0 && !isProposal };
    };
    const quotations = traceQuotations([...byStatement.keys()], scopeOf);
    for (const claim of inBlock) claim.quotations = quotations.get(claim.statement) ?? [];
  }
  const listOrBlock = ({ statement: { block } }: Claim) => block.parent?.parent ?? block;
  for (const together of groupBy(claims, listOrBlock).values()) explainByArithmetic(together);
  for (const claim of claims) {
    if (claim.unread.length > 0) deferToUnread(claim);
    for (const trace of claim.figures) {
      if (trace.isClear && NEEDS_REPAIR.includes(trace.verdict))
        trace.isProven = isVerbatim(trace, draft, library, isEvidence);
    }
    conclude(claim, library);
  }
  return { draft, claims, citations, ownCounts };
}
