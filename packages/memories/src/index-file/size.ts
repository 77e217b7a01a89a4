// How much of MEMORY.md loads at the start of a session.
import type { Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";

export const MAX_INDEX_LINES = 200;
export const MAX_INDEX_BYTES = 25_000;

/** A line of the index, with the `text` that the host keeps of it. */
export interface KeptLine {
  line: number;
  text: string;
}

export interface IndexSize {
  loaded: KeptLine[];
  /** The lines past the `limit`. */
  cut: KeptLine[];
  /** Of the loaded lines. */
  bytes: number;
  limit?: "lines" | "bytes";
}

/** The host removes frontmatter and block comments before it measures the index. Comments in code or prose stay. */
function removedSpans(index: MarkdownDocument): Span[] {
  const comments = index
    .blocksOf("html")
    .filter((block) => !block.parent && index.slice(block).trimStart().startsWith("<!--"))
    .flatMap((block) =>
      Array.from(index.slice(block).matchAll(/<!--.*?-->/gs), ({ 0: comment, index: at }) => ({
        start: block.start + at,
        end: block.start + at + comment.length,
      })),
    );
  return index.frontmatter ? [{ start: 0, end: index.frontmatter.end }, ...comments] : comments;
}

function keptLines(index: MarkdownDocument): KeptLine[] {
  const removed = removedSpans(index);
  const kept: KeptLine[] = [];
  let next = 0;
  for (let line = 1; line <= index.lineCount; line++) {
    const { start, end } = index.line(line);
    while ((removed[next]?.end ?? Infinity) <= start) next++;
    let [text, from] = ["", start];
    let at = next;
    for (let span = removed[at]; span && span.start <= end; span = removed[++at]) {
      text += index.text.slice(from, span.start);
      from = span.end;
    }
    text += index.text.slice(from, end);
    if (at === next || text.trim() !== "") kept.push({ line, text });
  }
  return kept;
}

export function measureIndex(index: MarkdownDocument): IndexSize {
  const lines = keptLines(index);
  let bytes = 0;
  for (const [count, { text }] of lines.entries()) {
    const length = Buffer.byteLength(text);
    if (count >= MAX_INDEX_LINES || bytes + length > MAX_INDEX_BYTES) {
      const limit = count >= MAX_INDEX_LINES ? "lines" : "bytes";
      return { loaded: lines.slice(0, count), cut: lines.slice(count), bytes, limit };
    }
    bytes += length + index.newline.length;
  }
  return { loaded: lines, cut: [], bytes };
}
