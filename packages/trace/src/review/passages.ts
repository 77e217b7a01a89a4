// What a model is shown, so that it can judge a few claims.
import { cached, InputError, type Place, paths, type Rule, type SourceText } from "@audit/core";
import { lineRange, type Passage } from "@audit/judge";
import type { Draft } from "../draft.ts";
import { canonicalMismatch } from "../rules/canonical-mismatch.ts";
import { contradictionIgnored } from "../rules/contradiction-ignored.ts";
import { crossDocumentInconsistency } from "../rules/cross-document-inconsistency.ts";
import { misrepresented } from "../rules/misrepresented.ts";
import { mixedPeriods } from "../rules/mixed-periods.ts";
import { overstatedConfidence } from "../rules/overstated-confidence.ts";
import { qualifierDropped } from "../rules/qualifier-dropped.ts";
import type { Source } from "../sources/source.ts";
import type { ClaimTrace } from "../trace.ts";

/** Sources are shown whole until they fill this many characters, and in extracts after that. */
export const WHOLE_TEXT_BUDGET = 40_000;
/** A note's author, origin and sample are in its opening. */
const OPENING_LINES = 12;
const LINES_AROUND = 2;

const SUSPECTING: readonly Rule<Draft>[] = [
  misrepresented,
  qualifierDropped,
  mixedPeriods,
  contradictionIgnored,
  overstatedConfidence,
  crossDocumentInconsistency,
  canonicalMismatch,
];

/** Something that a rule suspects and cannot prove. */
export interface Candidate {
  rule: string;
  at: Place;
  related: Place[];
}

export interface Shown {
  /** Notes and earlier outputs: all that can support a claim. */
  evidence: Passage[];
  /** The draft around the claims, and whatever else bears on them. */
  context: Passage[];
}

export function candidatesIn(draft: Draft): Candidate[] {
  return SUSPECTING.flatMap((rule) => {
    try {
      return [...rule.check(draft)].flatMap(({ at, confidence = rule.confidence, related = [] }) =>
        confidence === "speculative" && typeof at !== "string"
          ? { rule: rule.id, at, related: related.flatMap((one) => (typeof one.at === "string" ? [] : one.at)) }
          : [],
      );
    } catch (error) {
      // A corrupt registry fails its own check.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

export const passageOf = (source: SourceText, { root }: Draft, lines?: readonly number[]): Passage => ({
  source,
  file: paths.display(root, source.path),
  lines,
});

function linesAround({ source, start, end }: Place, margin = LINES_AROUND): number[] {
  return lineRange(source, source.position(start).line - margin, source.position(end).line + margin);
}

export function passagesFor(claims: readonly ClaimTrace[], candidates: readonly Candidate[], draft: Draft): Shown {
  const { library, contradictions } = draft.basis;
  const admissible = new Set(library.sources.filter((source) => draft.isEvidence(source)));
  const cited = claims.flatMap((claim) => [...claim.cited, ...claim.support]);
  const places = [
    ...claims.flatMap(({ statement, figures, quotations, cited: own }) => [
      draft.document.at(
        statement.block.type === "table" ? { ...statement.block, end: statement.block.start } : statement.block,
      ),
      statement,
      ...figures.flatMap(({ match }) => match ?? []),
      ...quotations.flatMap(({ passage }) => passage ?? []),
      ...(own.length > 0 ? library.passagesLike(statement, (source) => own.includes(source)) : []),
      ...library.passagesLike(statement, (source) => admissible.has(source)),
    ]),
    ...candidates.flatMap(({ related }) => related),
    ...contradictions,
  ];
  const extracts = new Map<SourceText, number[]>(cited.map(({ document }) => [document, []]));
  for (const place of places) {
    const lines = cached(extracts, place.source, () => []);
    for (const line of linesAround(place)) lines.push(line);
  }

  const sizeOf = ({ document }: Source): number => document.text.length;
  const isSmall = [...admissible].reduce((sum, source) => sum + sizeOf(source), 0) <= WHOLE_TEXT_BUDGET;
  const retrieved = [...admissible].filter(({ document }) => isSmall || extracts.has(document));
  let room = WHOLE_TEXT_BUDGET;
  const evidence = [...new Set([...cited, ...retrieved])].map((source): Passage => {
    const { document } = source;
    const lines = [...lineRange(document, 1, OPENING_LINES), ...(extracts.get(document) ?? [])];
    extracts.delete(document);
    const isWhole = (isSmall || cited.includes(source)) && sizeOf(source) <= room;
    if (isWhole) room -= sizeOf(source);
    return passageOf(document, draft, isWhole ? undefined : lines);
  });
  return { evidence, context: Array.from(extracts, ([source, lines]) => passageOf(source, draft, lines)) };
}
