import { areComparable, compareFigures } from "@audit/figures";
import type { Mention } from "../reading/statements.ts";
import { isWord } from "../reading/terms.ts";
import type { Library } from "../sources/library.ts";
import type { Source } from "../sources/source.ts";
import { affinity, countOtherThings } from "./affinity.ts";

/** Another figure for what reads like the same thing. */
export interface Conflict {
  other: Mention;
  /** Whether the wording leaves no room for another subject, place or period. If not, it is only a candidate. */
  isClear: boolean;
}

const CANDIDATE = 0.55;
const CLEAR = 0.7;

const nearWords = ({ terms, index }: Mention): string[] =>
  terms.slice(Math.max(0, index - 8), index + 9).filter(isWord);

function restates({ figure }: Mention, source: Mention): boolean {
  const verdict = compareFigures(figure, source.figure);
  return verdict === "same" || verdict === "qualifier-dropped" || (verdict === "rounded" && Boolean(figure.qualifier));
}

function periodOf({ statement }: Mention): string {
  return statement.mentions
    .flatMap(({ figure }) => (figure.date ? JSON.stringify([figure.low, figure.date]) : []))
    .join();
}

/** "Sales in Lyon" and "sales in Lille" each have a word that the other lacks, and so may both be true. */
function isSameWording(a: Mention, b: Mention): boolean {
  const [ours, theirs] = [nearWords(a), nearWords(b)];
  const hasOwn = (words: string[], { terms }: Mention): boolean => words.some((word) => !terms.includes(word));
  if (Math.min(ours.length, theirs.length) < (a.source === b.source ? 3 : 2) || (hasOwn(ours, b) && hasOwn(theirs, a)))
    return false;
  // A short line or a table's row takes its subject from its heading.
  const leansOnHeading =
    Math.min(ours.length, theirs.length) < 3 ||
    a.statement.block.type === "table" ||
    (a.source === b.source && Boolean(a.statement.block.parent));
  return (
    a.noun.join() === b.noun.join() &&
    periodOf(a) === periodOf(b) &&
    (!leansOnHeading || a.statement.section === b.statement.section)
  );
}

/** At most one conflict for each accepted document, the mention's own included. */
export function findConflicts(mention: Mention, library: Library, accepts: (source: Source) => boolean): Conflict[] {
  const { figure, statement } = mention;
  if (figure.kind === "ordinal" || (figure.form !== "digits" && figure.low < 2)) return [];
  const agrees = (a: Mention, b: Mention): boolean => restates(a, b) || restates(b, a);

  const best = new Map<Source, { other: Mention; score: number; agrees: boolean }>();
  for (const other of library.similarFigures(statement)) {
    const source = library.sourceOf(other);
    if (!accepts(source) || !areComparable(figure, other.figure) || countOtherThings(mention, other)) continue;
    if (
      other.statement.block === statement.block &&
      (statement.block.type === "table" || other.statement === statement)
    )
      continue;
    const score = Math.min(affinity(mention, other), affinity(other, mention) + 0.2);
    const isAgreed = agrees(mention, other);
    const held = best.get(source);
    if (score >= CANDIDATE && (!held || score + (isAgreed ? 0.05 : 0) > held.score + (held.agrees ? 0.05 : 0))) {
      best.set(source, { other, score, agrees: isAgreed });
    }
  }
  return [...best.values()]
    .filter(({ other, agrees: isAgreed }) => !isAgreed && !statement.mentions.some((one) => agrees(one, other)))
    .map(({ other, score }) => ({
      other,
      isClear: score >= CLEAR && figure.kind !== "date" && isSameWording(mention, other),
    }));
}
