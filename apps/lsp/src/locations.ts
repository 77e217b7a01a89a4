import { fileURLToPath, pathToFileURL } from "node:url";
import { type Finding, paths } from "@audit/core";
import { toPosix } from "@audit/repo";
import type { Position, Range } from "vscode-languageserver";

/** Lines and columns from 1, as a report has them. */
export type Extent = Pick<Finding, "line" | "column" | "endLine" | "endColumn">;

/** `undefined` for what is not a file, such as an untitled buffer or one side of a diff. */
export function pathOf(uri: string): string | undefined {
  try {
    // Editors differ in the case of a drive letter.
    return paths.normalize(toPosix(fileURLToPath(uri))).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  } catch {
    return undefined;
  }
}

export const uriOf = (path: string): string => pathToFileURL(path).href;

/** A report does not count a byte-order mark, so one that the editor left in `text` shifts the first line. */
export function rangeOf({ line, column, endLine, endColumn }: Extent, text = ""): Range {
  const mark = Number(text.startsWith("\ufeff"));
  const at = (row: number, place: number): Position => ({
    line: row - 1,
    character: place - 1 + (row === 1 ? mark : 0),
  });
  return { start: at(line, column), end: at(endLine, endColumn) };
}

const isAfter = (a: Position, b: Position): boolean =>
  a.line > b.line || (a.line === b.line && a.character > b.character);

export const touches = (a: Range, b: Range): boolean => !isAfter(a.start, b.end) && !isAfter(b.start, a.end);
