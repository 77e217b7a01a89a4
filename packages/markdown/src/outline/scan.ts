// The block structure of CommonMark and GFM in one pass over the lines. micromark defines what is right, down to its
// readings of corner cases, and the differential tests hold this scanner to it.
import { LIMITS, type Span } from "@audit/core";
import type { Block, CodeBlock, Container, Heading, HtmlBlock, Leaf, Paragraph, TableBlock } from "../blocks.ts";
import { endOfMatch } from "../match.ts";
import {
  type ContainerStart,
  continues,
  isThematicBreak,
  mayStartContainer,
  type OpenContainer,
  takeContainerStart,
} from "./containers.ts";
import { Cursor, trimmedEnd } from "./cursor.ts";
import { takeDefinitions } from "./definitions.ts";
import { type HtmlKind, htmlKindOf } from "./html.ts";
import { startsTable } from "./table-rows.ts";

const ATX_OPENING = /#{1,6}(?:[ \t]+|(?=[\r\n]|$))/y;
const SETEXT_UNDERLINE = /^(?:=+|-+)[ \t]*$/;

interface ScanOptions {
  start: number;
  /** The number of the line at `start`. */
  line: number;
  /** Stops before the next `#` heading in the first column. */
  isOnePart: boolean;
  /** Whether the text holds any carriage return. */
  hasReturns: boolean;
}

/** Every block from `start` on, in document order, and where the scan ended. */
export function scanOutline(text: string, options: ScanOptions): { blocks: Block[]; end: number } {
  const scanner = new Scanner(text, options.line);
  const endings = options.hasReturns ? /[\r\n]/g : undefined;
  let { start } = options;
  while (start < text.length && !scanner.isFull) {
    if (endings) endings.lastIndex = start;
    const found = endings ? (endings.exec(text)?.index ?? -1) : text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    scanner.readLine(start, end);
    start = endings ? end + (text.startsWith("\r\n", end) ? 2 : 1) : scanner.takePlainCode(end + 1);
    if (options.isOnePart && start < text.length && text[start] === "#" && scanner.isHeadingAt(start)) break;
  }
  return { blocks: scanner.finish(), end: Math.min(start, text.length) };
}

/** Its members are not `#private`, since checking that on each call slows code that has not been optimised yet. */
class Scanner {
  private readonly text: string;
  private readonly cursor: Cursor;
  private readonly blocks: Block[] = [];
  private readonly open: OpenContainer[] = [];
  /** How many of the open containers the current line continues. */
  private matched = 0;
  private leaf: Paragraph | CodeBlock | HtmlBlock | TableBlock | undefined;
  private htmlKind: HtmlKind | undefined;
  private lastLineCanHeadTable = false;
  private lastTopLevel: Block | undefined;

  constructor(text: string, line: number) {
    this.text = text;
    this.cursor = new Cursor(text);
    this.cursor.line = line - 1;
  }

  readLine(start: number, end: number): void {
    const cursor = this.cursor;
    cursor.startLine(start, end);
    const open = this.open;
    let matched = 0;
    while (matched < open.length && continues(open[matched] as OpenContainer, cursor)) matched++;
    this.matched = matched;
    if (!this.leaf || matched < open.length || !this.continueVerbatim()) {
      if (mayStartContainer(cursor)) this.openContainers();
      if (cursor.isBlank) this.readBlank();
      else this.readContent();
    }
    if (!cursor.isBlank && open.length > 0) this.stretchContainers();
  }

  /** The document is then refused, so the rest need not be read. */
  get isFull(): boolean {
    return this.blocks.length > LIMITS.markdownBlocks;
  }

  /** Whether the next line, which starts at this offset, will be a `#` heading. */
  isHeadingAt(start: number): boolean {
    const leaf = this.leaf;
    const isVerbatim = this.open.length === 0 && (leaf?.type === "html" || (leaf?.type === "code" && leaf.fence));
    return !isVerbatim && endOfMatch(ATX_OPENING, this.text, start) !== undefined;
  }

  finish(): Block[] {
    this.closeLeaf();
    return this.blocks;
  }

  /** Half of all lines are in a top-level fence, and need no reading until its marker comes. Returns where to go on. */
  takePlainCode(from: number): number {
    const leaf = this.leaf;
    if (leaf?.type !== "code" || !leaf.fence || this.open.length > 0) return from;
    const text = this.text;
    const { lines } = leaf;
    const marker = text.indexOf(leaf.fence.marker, from);
    const limit = marker < 0 ? text.length : marker;
    const count = lines.length;
    let start = from;
    for (let end = text.indexOf("\n", start); end >= 0 && end < limit; end = text.indexOf("\n", start)) {
      lines.push({ start, end });
      start = end + 1;
    }
    if (start === from) return from;
    this.cursor.line += lines.length - count;
    leaf.end = start - 1;
    leaf.endLine = this.cursor.line;
    return start;
  }

  private isLazy(): boolean {
    return this.matched < this.open.length;
  }

  /** Fenced code and HTML take whole lines, whatever those look like. */
  private continueVerbatim(): boolean {
    const leaf = this.leaf;
    const cursor = this.cursor;
    if (leaf?.type === "code" && leaf.fence) {
      const { marker } = leaf.fence;
      const closes = cursor.indent < 4 && cursor.first === marker[0] && cursor.rest.startsWith(marker);
      leaf.fence.closed = closes && /^(?:`+|~+)[ \t]*$/.test(cursor.rest);
      if (leaf.fence.closed) this.leaf = undefined;
      else leaf.lines.push({ start: cursor.offset, end: cursor.end });
      this.stretch(leaf);
      return true;
    }
    if (leaf?.type !== "html" || (cursor.isBlank && !this.htmlKind?.closes)) return false;
    this.addHtmlLine(leaf);
    return true;
  }

  private openContainers(): void {
    const type = this.leaf?.type;
    const interrupts = !this.isLazy() && (type === "paragraph" || type === "code");
    while (this.matched <= LIMITS.nesting && mayStartContainer(this.cursor)) {
      const found = takeContainerStart(this.cursor, interrupts);
      if (!found) return;
      this.closeUnmatched();
      this.open.push({ block: this.addContainer(found), width: found.width, empty: found.empty });
      this.matched++;
      this.stretchContainers();
    }
  }

  private addContainer(found: ContainerStart): Container {
    const parent = this.open.at(-1)?.block;
    if (found.type !== "listItem") return this.containerAt(found.type, found, parent);
    const sibling = parent ? parent.children.at(-1) : this.lastTopLevel;
    const isSameList = sibling?.type === "list" && sibling.marker === found.marker;
    return this.containerAt("listItem", found, isSameList ? sibling : this.containerAt("list", found, parent));
  }

  private containerAt(
    type: Container["type"],
    { marker, start }: ContainerStart,
    parent: Container | undefined,
  ): Container {
    const { end, line } = this.cursor;
    return this.add({ type, start, end, line, endLine: line, parent, children: [], marker });
  }

  private readBlank(): void {
    // Indented code goes on across blank lines.
    if (this.isLazy() || this.leaf?.type !== "code") this.closeUnmatched();
  }

  private readContent(): void {
    const cursor = this.cursor;
    const leaf = this.leaf;
    const lazy = this.isLazy();
    const inParagraph = leaf?.type === "paragraph";
    if (cursor.indent > 3 && !inParagraph) {
      this.readIndentedCode();
      return;
    }
    if (cursor.indent < 4) {
      if (inParagraph && !lazy && this.underline(leaf)) return;
      if (this.openLeaf()) return;
    }

    const row = { start: cursor.content, end: cursor.end };
    this.lastLineCanHeadTable = cursor.indent < 4;
    if (this.leaf?.type === "paragraph" || (this.leaf?.type === "table" && !lazy)) {
      this.leaf.lines.push(row);
      this.stretch(this.leaf);
      return;
    }
    this.closeUnmatched();
    // Added when it closes, since definitions may still come off its front and a table header off its end.
    this.leaf = this.leafAt("paragraph", [row]);
  }

  private readIndentedCode(): void {
    const cursor = this.cursor;
    const start = cursor.offset;
    cursor.takeIndent(4);
    const lazy = this.isLazy();
    if (this.leaf?.type !== "code" || lazy) {
      this.closeUnmatched();
      this.leaf = this.add(Object.assign(this.leafAt("code", []), { start, fence: undefined }));
    }
    this.leaf.lines.push({ start: cursor.offset, end: cursor.end });
    this.stretch(this.leaf);
    // micromark does not continue code whose first line closed a container.
    if (lazy) this.leaf = undefined;
  }

  /** A line that turns the paragraph above it into a heading, or its last line into a table's header. */
  private underline(paragraph: Paragraph): boolean {
    const cursor = this.cursor;
    const { first } = cursor;
    if (first !== "-" && first !== "=" && first !== "|" && first !== ":") return false;

    if (SETEXT_UNDERLINE.test(cursor.rest)) {
      this.leaf = undefined;
      for (const definition of takeDefinitions(this.text, paragraph)) this.add(definition);
      if (paragraph.lines.length === 0) return false;
      this.stretch(this.add({ ...paragraph, type: "heading", depth: first === "=" ? 1 : 2 }));
      return true;
    }

    const header = paragraph.lines.at(-1) as Span;
    const delimiter = { start: cursor.content, end: cursor.end };
    if (!this.lastLineCanHeadTable || !startsTable(this.text, header, delimiter)) return false;
    paragraph.lines.pop();
    paragraph.endLine--;
    paragraph.end = paragraph.lines.at(-1)?.end ?? paragraph.start;
    this.closeLeaf();
    // micromark ends the paragraph for a table, and then prefers to read a lone tag as HTML.
    this.htmlKind = htmlKindOf(this.text.slice(header.start, header.end));
    const block = this.htmlKind ? this.leafAt("html", [header]) : this.leafAt("table", [header]);
    this.leaf = this.add(Object.assign(block, { start: header.start, line: cursor.line - 1 }));
    return true;
  }

  /** Starts any leaf that has a marker of its own. */
  private openLeaf(): boolean {
    const { first } = this.cursor;
    if (first === "#") return this.openHeading();
    if (first === "`" || first === "~") return this.openFence();
    if (first === "<") return this.openHtml();
    if (!isThematicBreak(this.cursor)) return false;
    this.closeUnmatched();
    this.add(this.leafAt("thematicBreak", []));
    return true;
  }

  private openHeading(): boolean {
    const cursor = this.cursor;
    const start = endOfMatch(ATX_OPENING, this.text, cursor.content);
    if (start === undefined) return false;
    let end = trimmedEnd(this.text, start, cursor.end);
    let closing = end;
    while (closing > start && this.text[closing - 1] === "#") closing--;
    const beforeClosing = trimmedEnd(this.text, start, closing);
    if (closing === start || beforeClosing < closing) end = beforeClosing;
    this.closeUnmatched();
    const heading = this.leafAt("heading", [{ start, end }]) as Heading;
    heading.depth = trimmedEnd(this.text, cursor.content, start) - cursor.content;
    this.add(heading);
    return true;
  }

  private openFence(): boolean {
    const { rest, first } = this.cursor;
    let size = 0;
    while (rest[size] === first) size++;
    const info = rest.slice(size);
    if (size < 3 || (first === "`" && info.includes("`"))) return false;
    this.closeUnmatched();
    const code = this.leafAt("code", []) as CodeBlock;
    code.fence = { marker: rest.slice(0, size), info: info.trim(), closed: false };
    this.leaf = this.add(code);
    return true;
  }

  private openHtml(): boolean {
    const kind = htmlKindOf(this.cursor.rest);
    if (!kind) return false;
    const cutsIn = !kind.interruptsParagraph && this.leaf?.type === "paragraph";
    if (cutsIn && !this.isLazy()) return false;
    // On a lazy line micromark lets any tag end the paragraph, and but for the last line keeps its containers open.
    if (cutsIn && this.cursor.end < this.text.length) this.closeLeaf();
    else this.closeUnmatched();
    this.htmlKind = kind;
    const html = this.add(this.leafAt("html", []));
    this.leaf = html;
    this.addHtmlLine(html);
    return true;
  }

  private addHtmlLine(html: HtmlBlock): void {
    const cursor = this.cursor;
    html.lines.push({ start: cursor.content, end: cursor.end });
    this.stretch(html);
    if (this.htmlKind?.closes?.test(cursor.rest)) this.leaf = undefined;
  }

  private closeLeaf(): void {
    const leaf = this.leaf;
    this.leaf = undefined;
    if (leaf?.type !== "paragraph" || leaf.lines.length === 0) return;
    if (this.text[leaf.start] === "[") for (const definition of takeDefinitions(this.text, leaf)) this.add(definition);
    if (leaf.lines.length > 0) this.add(leaf);
  }

  private closeUnmatched(): void {
    if (this.leaf) this.closeLeaf();
    while (this.open.length > this.matched) this.open.pop();
  }

  /** Spreading this into another object would double the time of the whole scan. */
  private leafAt<Type extends Leaf["type"]>(type: Type, lines: Span[]): Omit<Paragraph, "type"> & { type: Type } {
    const { content: start, end, line } = this.cursor;
    return { type, start, end, line, endLine: line, parent: this.open.at(-1)?.block, lines };
  }

  private stretch(block: Leaf | Container): void {
    block.end = this.cursor.end;
    block.endLine = this.cursor.line;
  }

  private stretchContainers(): void {
    const { end, line } = this.cursor;
    for (let block = this.open.at(-1)?.block; block; block = block.parent) {
      block.end = end;
      block.endLine = line;
    }
  }

  private add<Added extends Block>(block: Added): Added {
    this.blocks.push(block);
    if (block.parent) block.parent.children.push(block);
    else this.lastTopLevel = block;
    return block;
  }
}
