import { type Finding, groupBy, isAtLeast } from "@audit/core";

const counts = ({ severity, confidence, origin }: Finding): boolean =>
  // A model may answer otherwise the second time, whatever was changed.
  origin === "rule" && confidence !== "speculative" && isAtLeast(severity, "medium");

/** Ways to know an old finding again, the surest first. An edit can shift its line, its subject or its file. */
const LIKENESSES: ((finding: Finding) => string)[] = [
  ({ rule, file, subject }) => [rule, file, subject].join("\0"),
  ({ rule, subject }) => [rule, subject].join("\0"),
  ({ rule, file }) => [rule, file].join("\0"),
];

/** The findings of medium or worse that an audit has after some were `fixed`, and did not have before. */
export function newFindings(
  before: readonly Finding[],
  after: readonly Finding[],
  fixed: readonly Finding[],
): Finding[] {
  const mended = new Set(fixed.map(({ fingerprint }) => fingerprint));
  let old = before.filter(counts);
  let fresh = after.filter(counts);
  for (const keyOf of LIKENESSES) {
    const unmatched = groupBy(old, keyOf);
    fresh = fresh.filter((finding) => !unmatched.get(keyOf(finding))?.pop());
    // A finding that was fixed has not moved, so it cannot stand in for another.
    old = [...unmatched.values()].flat().filter(({ fingerprint }) => !mended.has(fingerprint));
  }
  // A place that was listed under another finding gets its own once that one is mended.
  const listed = new Set(
    before.filter(counts).flatMap(({ rule, related }) => related.map((at) => [rule, at.file, at.excerpt].join("\0"))),
  );
  return fresh.filter(({ rule, file, excerpt }) => !listed.has([rule, file, excerpt].join("\0")));
}
