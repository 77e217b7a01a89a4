// How much of MEMORY.md loads at the start of a session.
import { applyReplacements, SourceText, type Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";

export const MAX_INDEX_LINES = 200;
export const MAX_INDEX_BYTES = 25_000;
const REMOVED = "\0";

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

/** A line that held nothing but removed text goes with it. */
function keptLines(index: MarkdownDocument): KeptLine[] {
  const marksFor = (text: string): string => text.replace(/(^|\r\n?|\n)[^\r\n]*/g, `$1${REMOVED}`);
  const marks = removedSpans(index).map((span) => ({ ...span, text: marksFor(index.slice(span)) }));
  const marked = new SourceText(index.path, applyReplacements(index.text, marks));
  return Array.from({ length: index.lineCount }, (_, before) => before + 1).flatMap((line) => {
    const text = marked.lineText(line).replaceAll(REMOVED, "");
    return text.trim() !== "" || !marked.lineText(line).includes(REMOVED) ? { line, text } : [];
  });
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
