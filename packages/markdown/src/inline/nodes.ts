import type { Span } from "@audit/core";

export interface CodeSpan extends Span {
  type: "code";
  /** The text between the backticks, without the padding spaces. */
  content: Span;
  /** `content` on one line. */
  value: string;
}

export interface Link extends Span {
  type: "link" | "image";
  form: "inline" | "reference" | "autolink";
  /** The destination with escapes resolved; percent-encoding is left as it is. */
  url: string;
  /** Where the destination is written. For a reference, that is in its definition. */
  target: Span;
  /** The text between the square brackets. */
  label: Span;
}

export interface InlineHtml extends Span {
  type: "html";
}

export type Inline = CodeSpan | Link | InlineHtml;

/** A run of inline text, such as a paragraph or a cell, and its offset in the document. */
export interface Run {
  text: string;
  offset: number;
}

/** What the brackets of a document can refer to, by normalised label. A footnote's label starts with `^`. */
export type References = ReadonlyMap<string, Pick<Link, "url" | "target">>;

/** The code span that `text.slice(start, end)` is, backticks included. */
export function codeSpanAt({ text, offset }: Run, start: number, end: number): CodeSpan {
  let ticks = 0;
  while (text[start + ticks] === "`") ticks++;
  const inner = text.slice(start + ticks, end - ticks);
  const isPadded = /^[ \r\n]/.test(inner) && /[ \r\n]/.test(inner.at(-1) ?? "") && /[^ \r\n]/.test(inner);
  const pad = ticks + Number(isPadded);
  return {
    type: "code",
    start: offset + start,
    end: offset + end,
    content: { start: offset + start + pad, end: offset + end - pad },
    value: text.slice(start + pad, end - pad).replace(/(?:\r\n?|\n)[ \t]*/g, " "),
  };
}
