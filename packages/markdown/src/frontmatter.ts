import type { Span } from "@audit/core";

/** The block between two `---` lines at the very top of a file. Its YAML is the caller's to read. */
export interface Frontmatter extends Span {
  endLine: number;
  /** The lines between the two markers. */
  content: Span;
}

const OPENING = /^---[ \t]*(?:\r\n?|\n)/;

export function findFrontmatter(text: string): Frontmatter | undefined {
  const opening = OPENING.exec(text)?.[0];
  if (!opening) return undefined;
  const closings = /(?<=[\r\n])---[ \t]*(?=[\r\n]|$)/g;
  closings.lastIndex = opening.length;
  const closing = closings.exec(text);
  if (!closing) return undefined;
  return {
    start: 0,
    end: closings.lastIndex,
    endLine: text.slice(0, closing.index).split(/\r\n?|\n/).length,
    content: { start: opening.length, end: closing.index },
  };
}
