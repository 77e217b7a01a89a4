const STOP_WORDS = new Set(
  `the and for with that this from was were are has have had not but its into than then when which while will would
  should can could does did been being all any each more most other some such only also about after before`.split(
    /\s+/,
  ),
);

/** The lowercased words of three or more characters, without stop words. */
export function keywordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu) ?? [];
  return new Set(words.filter((word) => !STOP_WORDS.has(word)));
}

/** Shared items over all items, from 0 to 1. Two empty sets have nothing in common. */
export function jaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}
