import { printable } from "./printable.ts";
import { type Terminal, widthOf, wrap } from "./terminal.ts";

const GAP = "  ";
const MIN_LAST_COLUMN = 24;

/** Colours a status word such as `PASS`; any other text is returned as it is. */
export function paintStatus(text: string, { paint }: Terminal): string {
  const colors = { PASS: paint.green, WARN: paint.yellow, FAIL: paint.red, ERROR: paint.red, "N/A": paint.dim };
  return text.replace(/^(?:\[(PASS|WARN|FAIL|ERROR|N\/A)\]|(PASS|WARN|FAIL|ERROR|N\/A)$)/, (word, bracketed, bare) =>
    colors[(bracketed ?? bare) as keyof typeof colors](word),
  );
}

/** Aligned columns, of which the last wraps. */
export function tableLines(
  columns: readonly string[],
  rows: readonly (readonly string[])[],
  terminal: Terminal,
): string[] {
  const cells = [columns, ...rows].map((row) => columns.map((_, index) => printable(row[index] ?? "")));
  const widths = columns
    .slice(0, -1)
    .map((_, index) => cells.reduce((most, row) => Math.max(most, widthOf(row[index] ?? "")), 0));
  const indent = widths.reduce((sum, width) => sum + width + GAP.length, 0);

  return cells.flatMap((row, rowIndex) => {
    const lead = widths.map((width, index) => {
      const cell = row[index] ?? "";
      return paintStatus(cell, terminal) + " ".repeat(width - widthOf(cell)) + GAP;
    });
    const last = wrap(row.at(-1) ?? "", Math.max(MIN_LAST_COLUMN, terminal.width - indent));
    const lines = last.map((part, index) => ((index === 0 ? lead.join("") : " ".repeat(indent)) + part).trimEnd());
    return rowIndex === 0 ? lines.map((line) => terminal.paint.dim(line)) : lines;
  });
}
