import { cached, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { stemmer } from "stemmer";

// Words that say nothing about a subject, including those that any catalog row or routing rule uses.
const COMMON = new Set(
  `a about after all also an and any anything are as at be before between both but by can cover covered covering covers
  describes details did do docs documentation does doesn each etc everything explains for from get guide has have help
  here how if in including info information into is isn it its just me more my need needs new no not notes of on one only
  or other our over overview per question questions reference references related see should so some start such than that the
  their them then there these they things this to too under up use used user uses using versus via vs want was way we what
  when where whether which while who why will with without won work works would you your`.split(/\s+/),
);

/** The stems of a text's meaningful words. Identifiers are split, so `totalPrice` matches "total price". */
export function termsOf(text: string): Set<string> {
  const words = text
    .normalize("NFC")
    .replace(/https?:\/\/\S+/g, " ")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/\p{L}{2,}/gu);
  // Scripts written without spaces have no words to compare.
  const isComparable = (word: string): boolean =>
    !COMMON.has(word) && !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(word);
  return new Set([...new Set(words)].filter(isComparable).map(stemmer));
}

export interface Fit {
  path: string;
  /** From 0 to 1. */
  share: number;
}

/** Which references use which words. */
export class Vocabulary {
  readonly #terms = new Map<string, Set<string>>();
  readonly #weights = new Map<string, number>();

  constructor(references: readonly MarkdownDocument[]) {
    for (const { path, text } of references) this.#terms.set(path, termsOf(`${paths.basename(path)} ${text}`));
  }

  /** The share of the terms that a reference uses, with rare terms counting for more. */
  share(terms: ReadonlySet<string>, path: string): number {
    let found = 0;
    let total = 0;
    for (const term of terms) {
      const weight = cached(this.#weights, term, () => this.#weigh(term));
      total += weight;
      if (this.#terms.get(path)?.has(term)) found += weight;
    }
    return total === 0 ? 1 : found / total;
  }

  /** The reference that uses most of the terms, leaving out some. */
  bestFit(terms: ReadonlySet<string>, except: readonly string[]): Fit | undefined {
    const others = [...this.#terms.keys()].filter((path) => !except.includes(path));
    return others.map((path) => ({ path, share: this.share(terms, path) })).sort((a, b) => b.share - a.share)[0];
  }

  #weigh(term: string): number {
    const users = [...this.#terms.values()].filter((terms) => terms.has(term)).length;
    return Math.log((this.#terms.size + 1) / Math.max(1, users));
  }
}
