// A fence inside a sample of the same length closes it early, and the rest of the sample then reads as prose.
import type { Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";

/** The prose that ends where a fenced block starts, or with the text. */
interface Gap {
  end: number;
  isSpilled: boolean;
}

const known = new WeakMap<MarkdownDocument, Gap[]>();

export function isInSpilledSample(document: MarkdownDocument, { start }: Span): boolean {
  const gaps = known.get(document) ?? (takeTurns(document.text) ? [] : gapsOf(document));
  known.set(document, gaps);
  return gaps.find(({ end }) => end > start)?.isSpilled ?? false;
}

/** Whether every fence is followed by the line that closes it. Such a document needs no outline. */
function takeTurns(text: string): boolean {
  const fences = text.match(/(?:```|~~~).*/g) ?? [];
  return (
    fences.length % 2 === 0 &&
    fences.every((fence, index) => index % 2 === 0 || fence.trimEnd() === fences[index - 1]?.slice(0, 3))
  );
}

function gapsOf(document: MarkdownDocument): Gap[] {
  const gaps: Gap[] = [];
  let isOpen = false;
  for (const { fence, lines, start } of document.blocksOf("code")) {
    if (!fence) continue;
    const nests = lines.some((line) => document.slice(line).trimStart().startsWith(fence.marker));
    // The line that was meant to close the sample opens a block with no language, which swallows the next opening.
    gaps.push({ end: start, isSpilled: isOpen || (!fence.info && (nests || (!fence.closed && gaps.length > 0))) });
    if (!fence.info) isOpen = nests;
    else if (nests && /^(?:md|markdown)$/i.test(fence.info)) isOpen = true;
  }
  return [...gaps, { end: Number.POSITIVE_INFINITY, isSpilled: isOpen }];
}
