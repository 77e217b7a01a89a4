import { digest } from "./digest.ts";

/** Offsets into a text, in UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** A span of a known text: where a finding or an edit is. */
export interface Place extends Span {
  source: SourceText;
}

/** A file's text, without its BOM. LF, CRLF and a lone CR each end a line. */
export class SourceText {
  readonly path: string;
  readonly text: string;
  /** Whether the text came with a byte-order mark. */
  readonly hasBom: boolean;
  /** Found only as far as they have been asked for. */
  #lineStarts: number[] | undefined;
  #hasAllStarts = false;
  #digest: string | undefined;

  constructor(path: string, text: string) {
    this.path = path;
    this.hasBom = text.charCodeAt(0) === 0xfeff;
    this.text = this.hasBom ? text.slice(1) : text;
  }

  /** A final line ending does not start another line. */
  get lineCount(): number {
    const starts = this.#startsPast(this.text.length);
    return starts.at(-1) === this.text.length ? starts.length - 1 : starts.length;
  }

  /** The first line ending in the file, for text that an edit inserts. */
  get newline(): string {
    return /\r\n|\r|\n/.exec(this.text)?.[0] ?? "\n";
  }

  get digest(): string {
    this.#digest ??= digest(this.text);
    return this.#digest;
  }

  position(offset: number): Position {
    const starts = this.#startsPast(offset);
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  }

  /** A line without its ending; past the last line, the empty span at the end of the text. */
  line(line: number): Place {
    const starts = this.#startsPast(this.text.length, line);
    const start = starts[line - 1] ?? this.text.length;
    const next = starts[line];
    if (next === undefined) return { source: this, start, end: this.text.length };
    return { source: this, start, end: Math.max(start, this.text.startsWith("\r\n", next - 2) ? next - 2 : next - 1) };
  }

  /** The line that holds an offset, cut short on both sides so that many look-ups in one long line stay cheap. */
  lineAround(offset: number, reach = 400): string {
    const { start, end } = this.line(this.position(offset).line);
    return this.text.slice(Math.max(start, offset - reach), Math.min(end, offset + reach));
  }

  lineText(line: number): string {
    return this.slice(this.line(line));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  at({ start, end }: Span): Place {
    return { source: this, start, end };
  }

  /** The starts of the lines, up to the first after `offset` or that of the line after `line`. */
  #startsPast(offset: number, line = Number.POSITIVE_INFINITY): number[] {
    const { text } = this;
    if (!this.#lineStarts) {
      this.#lineStarts = [0];
      this.#hasAllStarts = text.includes("\r");
      if (this.#hasAllStarts)
        for (const ending of text.matchAll(/\r\n?|\n/g)) this.#lineStarts.push(ending.index + ending[0].length);
    }
    const starts = this.#lineStarts;
    if (this.#hasAllStarts) return starts;
    for (let last = starts[starts.length - 1] as number; last <= offset && starts.length <= line; starts.push(last)) {
      last = text.indexOf("\n", last) + 1;
      if (last > 0) continue;
      this.#hasAllStarts = true;
      break;
    }
    return starts;
  }
}
