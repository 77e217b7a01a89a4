import typosBetween from "damerau-levenshtein";

/** Comparing two names takes the product of their lengths. */
const LONGEST_NAME = 200;

function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

const lettersOf = (name: string): string => [...name].sort().join("");

/**
 * The known name that `name` is most likely a slip for. Letter case and separators are free; beyond that a name of
 * four letters may have two swapped, one of five may be one typo away, and one of ten may be two.
 */
export function nearMiss(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const folded = fold(name);
  let best: string | undefined;
  let limit = Math.min(2, Math.floor(folded.length / 5)) || Number(folded.length === 4);
  for (const candidate of known) {
    const other = fold(candidate);
    if (Math.abs(other.length - folded.length) > limit) continue;
    // Each letter that the other lacks takes a typo of its own, and most candidates fail on that alone.
    let lacking = 0;
    for (let at = 0; at < folded.length && lacking <= limit; at++) if (!other.includes(folded[at] as string)) lacking++;
    if (lacking > limit) continue;
    const distance = typosBetween(folded, other).steps;
    if (distance > limit || (folded.length === 4 && lettersOf(folded) !== lettersOf(other))) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}
