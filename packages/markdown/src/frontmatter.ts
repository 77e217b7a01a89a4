import type { Span } from "@audit/core";
import { endOfMatch } from "./match.ts";

/** The block between two `---` lines at the very top of a file. Its YAML is the caller's to read. */
export interface Frontmatter extends Span {
  endLine: number;
  /** The lines between the two markers. */
  content: Span;
}

const OPENING = /---[ \t]*(?:\r\n?|\n)/y;
const CLOSING = /(?<=[\r\n])---[ \t]*(?=[\r\n]|$)/y;

export function findFrontmatter(text: string): Frontmatter | undefined {
  const start = endOfMatch(OPENING, text, 0);
  if (start === undefined) return undefined;
  for (let closing = text.indexOf("---", start); closing >= 0; closing = text.indexOf("---", closing + 3)) {
    const end = endOfMatch(CLOSING, text, closing);
    if (end === undefined) continue;
    const endLine = (text.slice(0, closing).match(/\r\n?|\n/g)?.length ?? 0) + 1;
    return { start: 0, end, endLine, content: { start, end: closing } };
  }
  return undefined;
}
