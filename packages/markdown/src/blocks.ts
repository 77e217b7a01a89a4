import type { Span } from "@audit/core";

interface BlockBase extends Span {
  line: number;
  endLine: number;
  /** `undefined` at the top level. */
  parent: Container | undefined;
}

interface LeafBase extends BlockBase {
  /** The content of each line, without container markers such as `> `. */
  lines: Span[];
}

export interface Container extends BlockBase {
  type: "blockquote" | "list" | "listItem" | "footnoteDefinition";
  children: Block[];
  /** A list's or item's `-`, `*`, `+`, `.` or `)`; a footnote's label. */
  marker: string;
}

export interface Paragraph extends LeafBase {
  type: "paragraph";
}

export interface Heading extends LeafBase {
  type: "heading";
  depth: number;
}

export interface CodeBlock extends LeafBase {
  type: "code";
  /** `undefined` for indented code. */
  fence: { marker: string; info: string; closed: boolean } | undefined;
}

export interface HtmlBlock extends LeafBase {
  type: "html";
}

export interface ThematicBreak extends LeafBase {
  type: "thematicBreak";
}

/** `[label]: url "title"` */
export interface Definition extends LeafBase {
  type: "definition";
  label: string;
  /** The destination as written, without angle brackets. */
  target: Span;
}

/** `lines` holds the header row and the body rows, without the delimiter row. */
export interface TableBlock extends LeafBase {
  type: "table";
}

export type Leaf = Paragraph | Heading | CodeBlock | HtmlBlock | ThematicBreak | Definition | TableBlock;
export type Block = Container | Leaf;

/** The blocks whose text has inline structure. */
export type TextBlock = Paragraph | Heading | TableBlock;

export function isTextBlock(block: Block): block is TextBlock {
  return block.type === "paragraph" || block.type === "heading" || block.type === "table";
}

/** The text from the first line's start to the last one's end, with the container markers between them blanked. */
export function contentOf(text: string, lines: readonly Span[]): string {
  let content = "";
  let previous: Span | undefined;
  for (const line of lines) {
    if (previous) content += text.slice(previous.end, line.start).replaceAll(">", " ");
    content += text.slice(line.start, line.end);
    previous = line;
  }
  return content;
}
