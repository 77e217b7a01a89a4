import type { Span } from "@audit/core";
import { isSpace, trimmedEnd } from "./cursor.ts";

const DELIMITER_CELL = /^:?-+:?$/;

/** The cells of a row, trimmed. A pipe divides cells even inside a code span, unless it is escaped. */
export function cellsOf(text: string, row: Span): Span[] {
  const cells: Span[] = [];
  const end = trimmedEnd(text, row.start, row.end);
  const addCell = (from: number, to: number): void => {
    let start = from;
    while (start < to && isSpace(text.charCodeAt(start))) start++;
    cells.push({ start, end: trimmedEnd(text, start, to) });
  };

  let start = text[row.start] === "|" ? row.start + 1 : row.start;
  for (let at = start; at < end; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "|") {
      addCell(start, at);
      start = at + 1;
    }
  }
  if (start < end) addCell(start, end);
  return cells;
}

/** Whether `delimiter` turns the line above it into a table's header. */
export function startsTable(text: string, header: Span, delimiter: Span): boolean {
  if (!/^[ \t-]*[|:][ \t|:-]*$/.test(text.slice(delimiter.start, delimiter.end))) return false;
  const cells = cellsOf(text, delimiter);
  return (
    cells.length > 0 &&
    cells.every(({ start, end }) => DELIMITER_CELL.test(text.slice(start, end))) &&
    cells.length === cellsOf(text, header).length
  );
}
