const SPACE = 32;
const TAB = 9;

export function isSpace(code: number): boolean {
  return code === SPACE || code === TAB;
}

/** `end`, moved back past spaces and tabs. */
export function trimmedEnd(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** A position in one line. It counts columns as CommonMark does, where a container may take only part of a tab. */
export class Cursor {
  readonly text: string;
  line = 0;
  offset = 0;
  end = 0;
  /** The offset of the next character that is not a space or tab. */
  content = 0;
  /** The columns from `offset` to `content`. */
  indent = 0;
  isBlank = true;
  /** The first character of the content, or "" on a blank line. */
  first = "";
  private column = 0;
  private contentColumn = 0;

  constructor(text: string) {
    this.text = text;
  }

  get rest(): string {
    return this.text.slice(this.content, this.end);
  }

  startLine(start: number, end: number): void {
    this.line++;
    this.offset = start;
    this.end = end;
    this.column = 0;
    this.findContent();
  }

  /** Moves past the indent and `length` characters of content. */
  takeMarker(length: number): void {
    this.offset = this.content + length;
    this.column = this.contentColumn + length;
    this.findContent();
  }

  /** Moves past at most `columns` of the indent. */
  takeIndent(columns: number): void {
    const goal = Math.min(this.column + columns, this.contentColumn);
    while (this.column < goal) {
      const next = this.columnAfter(this.offset, this.column);
      if (next <= goal) this.offset++;
      this.column = Math.min(next, goal);
    }
    this.indent = this.contentColumn - this.column;
  }

  private columnAfter(offset: number, column: number): number {
    return this.text.charCodeAt(offset) === TAB ? column + 4 - (column % 4) : column + 1;
  }

  private findContent(): void {
    const { text, end } = this;
    let at = this.offset;
    let column = this.column;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE) column++;
      else if (code === TAB) column += 4 - (column % 4);
      else break;
    }
    this.content = at;
    this.contentColumn = column;
    this.indent = column - this.column;
    this.isBlank = at === end;
    this.first = at === end ? "" : (text[at] as string);
  }
}
