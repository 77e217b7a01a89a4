import type { Span } from "@audit/core";

/** A top-level `key: value`, with the lines that continue it. */
export interface Entry {
  key: string;
  keySpan: Span;
  /** From the value's first character to the end of its last line; empty when there is none. */
  valueSpan: Span;
  /** The value's part of the key's own line. */
  firstLine: string;
  isMultiline: boolean;
}

/** The ranges are those of the world's scripts. `\p{L}` would take longer to compile than a whole audit spends here. */
const KEY = /^(["']?)([\w$\u00c0-\u1fff\u3040-\ud7a3][^:"'#]{0,99}?)\1[ \t]*:(?:[ \t]+|$)/;

/** Splits frontmatter at its top-level keys, whether or not it is valid YAML. */
export function entriesOf(text: string, content: Span): { entries: Entry[] } {
  const entries: Entry[] = [];
  for (const { 0: raw, index } of text.slice(content.start, content.end).matchAll(/[^\r\n]+/g)) {
    const line = raw.trimEnd();
    const start = content.start + index;
    const end = start + line.length;
    const { 0: opening, 1: quote = "", 2: key } = KEY.exec(line) ?? [];
    const last = entries.at(-1);
    if (opening && key) {
      const keySpan = { start: start + quote.length, end: start + quote.length + key.length };
      const valueSpan = { start: start + opening.length, end };
      entries.push({ key, keySpan, valueSpan, firstLine: line.slice(opening.length), isMultiline: false });
    } else if (last && line !== "" && !line.startsWith("#")) {
      if (!last.firstLine && !last.isMultiline) last.valueSpan.start = end - line.trimStart().length;
      last.valueSpan.end = end;
      last.isMultiline = true;
    }
  }
  return { entries };
}
