// Sentences that say what to do, not what is so.
import type { Mention } from "../reading/statements.ts";

const IMPERATIVE =
  "add|allow|ask|build|change|choose|consider|create|define|expand|extend|generate|give|include|introduce|keep|limit|make|name|offer|pick|present|produce|provide|replace|require|run|select|set|show|spend|start|try|update|use|write";
/** After one of these, "Use" or "Spend" was a noun. */
const NOT_AN_OBJECT = "of|is|was|has|had|rose|fell|grew|\\w+ed";
const PROPOSAL = new RegExp(
  `^\\s*(?:recommend\\w*|implementation|proposal|action|next steps?|effort|what to (?:do|change|add))\\s*:|(?:^|[:"“(—]\\s*)(?:${IMPERATIVE})\\s+(?!\\s|(?:${NOT_AN_OBJECT})\\b)|\\b(?:should|could|would|adding|we\\s+(?:recommend|propose|suggest))\\b|\\?[^\\w?]*$`,
  "i",
);
const NEXT_CLAUSE = /,\s+(?:which|so|but|though|although)\b/i;

export const isProposal = (text: string): boolean => PROPOSAL.test(text);

/** In "it has 85 mechanics, so we should train them", the figure is stated before anything is proposed. */
export function precedesProposal({ statement: { text }, figure }: Mention): boolean {
  const next = text.slice(figure.end).search(NEXT_CLAUSE);
  return next >= 0 && !/\?[^\w?]*$/.test(text) && !isProposal(text.slice(0, figure.end + next));
}
