// A figure that is copied rightly into a sentence that says the opposite.
import type { Mention } from "../reading/statements.ts";
import { termsOf } from "../reading/terms.ts";

const UP = /\b(?:rose|risen|rises|grew|grown|grows|increase[ds]?|climbed|jumped|gained|higher)\b/gi;
const DOWN = /\b(?:fell|fallen|falls|drop(?:ped|s)?|decline[ds]?|decrease[ds]?|shrank|shrunk|sank|lower)\b/gi;
const NEGATION = /\b(?:(?:do|does|did)(?: not|n['’]t)|not(?! only)|never|no longer)\b/gi;

export const isNegated = ({ statement }: Mention): boolean => statement.text.search(NEGATION) >= 0;

function senseOf({ statement: { text } }: Mention): { direction: number; isNegated: boolean; rest: string[] } {
  const has = (pattern: RegExp): boolean => text.search(pattern) >= 0;
  const rest = termsOf(text.replace(UP, " ").replace(DOWN, " ").replace(NEGATION, " "));
  return { direction: Number(has(UP)) - Number(has(DOWN)), isNegated: has(NEGATION), rest };
}

/** Only where the two have the same words otherwise: "savings rose" may fairly restate "costs fell". */
export function saysTheOpposite(claimed: Mention, source: Mention): boolean {
  const isSimple = ({ statement }: Mention): boolean => statement.block.type !== "table" && statement.text.length < 400;
  if (!isSimple(claimed) || !isSimple(source)) return false;
  const [ours, theirs] = [senseOf(claimed), senseOf(source)];
  const isTurned = ours.direction * theirs.direction < 0;
  if (isTurned === (ours.isNegated !== theirs.isNegated)) return false;
  const isWithin = (a: string[], b: string[]): boolean => a.every((term) => b.includes(term));
  // A longer source may negate something that the claim leaves out.
  return isWithin(ours.rest, theirs.rest) && (isTurned || ours.isNegated || isWithin(theirs.rest, ours.rest));
}
