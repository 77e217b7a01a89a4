// What code can take from a project's own `source-standards.md` and `writing-standards.md`.

import { termsOf } from "../reading/terms.ts";
import type { Source } from "../sources/source.ts";

export interface Standards {
  /** Data older than this many years must be flagged. */
  staleAfter: number;
  /** Confidence wording, with the number of independent sources that it claims. */
  wordings: { pattern: RegExp; needs: number }[];
  /** Whether even a rounding marked with "about" is forbidden, for a figure taken from this kind of source. */
  forbidsRounding(role: Source["role"]): boolean;
  /** The credibility that the project's hierarchy gives a type of source. */
  rankOf(type: string): string | undefined;
}

const MANY = "(?:multiple|several|many|numerous)\\s+(?:independent\\s+)?(?:sources|studies)";
const DEFAULT_WORDINGS = [
  {
    pattern: new RegExp(`\\b(?:confirmed|corroborated|verified|supported|backed)\\s+(?:by|across)\\s+${MANY}`, "i"),
    needs: 3,
  },
  { pattern: new RegExp(`\\b${MANY}\\s+(?:confirm|agree|converge|corroborate|show|report)\\w*`, "i"), needs: 3 },
  { pattern: /\bsupported\s+by\s+limited\s+evidence/i, needs: 2 },
];

export function readStandards(sourceStandards = "", writingStandards = ""): Standards {
  const both = `${sourceStandards}\n${writingStandards}`;
  const wordings = Array.from(
    both.matchAll(/^\W{0,8}(\d+)\+? sources?\b[^"“\r\n]*["“]([^"”\r\n]{6,80})["”]/gim),
    ([, needs, phrase = ""]) => ({
      pattern: new RegExp(`\\b${phrase.match(/[\p{L}\d]+/gu)?.join("\\W+") ?? "(?!)"}\\b`, "iu"),
      needs: Number(needs),
    }),
  );
  const ranks = Array.from(
    sourceStandards.matchAll(
      /^\s{0,8}(?:[-*]|\d+\.) ([^\r\n]{3,200}?)(?: [—–-]|:) \W{0,2}((?:high|moderate|medium|low)[^\r\n]*)/gim,
    ),
    ([, kinds = "", rank]) => ({ terms: termsOf(kinds), rank }),
  );
  const bans = both.split(/[\r\n]+/).filter((line) => /\b(?:do not|don't|never) round\b/i.test(line));
  return {
    staleAfter: Number(/\bolder than (\d{1,2}) years?/i.exec(both)?.[1] ?? 2),
    wordings: [...wordings, ...DEFAULT_WORDINGS],
    // A rule that speaks of synthesis covers only figures carried over from outputs.
    forbidsRounding: (role) => bans.some((line) => role === "output" || !/synthesis/i.test(line)),
    rankOf(type) {
      const words = termsOf(type);
      const shared = ({ terms }: (typeof ranks)[number]): number => words.filter((word) => terms.includes(word)).length;
      return ranks.filter(shared).sort((a, b) => shared(b) - shared(a))[0]?.rank;
    },
  };
}
