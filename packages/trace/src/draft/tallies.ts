// What a document can be counted for: the values of a column or of a repeated field, and what stands under a heading.
import { cached, type Place } from "@audit/core";
import type { Block, MarkdownDocument } from "@audit/markdown";
import { termsOf } from "../reading/terms.ts";

export interface Tally {
  at: Place;
  /** Such as "rows of the table". */
  what: string;
  /** By `labelOf`. */
  counts: Map<string, number>;
  /** Whether one label is enough to say that a sentence means this tally. */
  isNamed: boolean;
}

const SAME_GRADE: Record<string, string> = { moder: "medium" };

export function labelOf(text: string): string {
  return termsOf(text.replace(/\([^()]*\)/g, ""))
    .map((term) => SAME_GRADE[term] ?? term)
    .join(" ");
}

/** The items of a list, or the rows of a table without its header and total. */
export function sizeOf(block: Block | undefined, document: MarkdownDocument): number | undefined {
  if (block?.type === "list") return block.children.length;
  if (block?.type !== "table") return undefined;
  return block.lines.slice(1).filter((row) => !/^\W*total\b/i.test(document.slice(row))).length;
}

function countInto(counts: Map<string, number>, value: string): void {
  const label = labelOf(value.split(/[—;,(]/, 1)[0] ?? "");
  if (label && label.split(" ").length <= 3) counts.set(label, (counts.get(label) ?? 0) + 1);
}

function* columnTallies(document: MarkdownDocument): Generator<Tally> {
  for (const table of document.blocksOf("table")) {
    const [header, ...rows] = document.rowsOf(table);
    for (const [column, cell] of header?.cells.entries() ?? []) {
      const counts = new Map<string, number>();
      for (const { cells } of rows) countInto(counts, document.slice(cells[column] ?? { start: 0, end: 0 }));
      if (counts.size < rows.length)
        yield { at: document.at(cell), what: "rows of that column", counts, isNamed: false };
    }
  }
}

function fieldTallies(document: MarkdownDocument): Iterable<Tally> {
  const tallies = new Map<string, Tally>();
  const fields = /^[ \t-]{0,8}\*\*([^*:\r\n]{2,40})(?::\*\*|\*\*:)(.{1,80})/gm;
  for (const { 0: line, 1: key = "", 2: value = "", index } of document.text.matchAll(fields)) {
    const at = document.at({ start: index, end: index + line.length });
    countInto(
      cached(tallies, key, () => ({ at, what: `"${key}" lines`, counts: new Map(), isNamed: false })).counts,
      value,
    );
  }
  return [...tallies.values()].filter(({ counts }) => [...counts.values()].some((count) => count > 1));
}

function* headingTallies(document: MarkdownDocument): Generator<Tally> {
  for (const { heading, title, blocks } of document.sections) {
    const subsections = blocks.filter((block) => block.type === "heading" && block.depth === heading.depth + 1);
    const [only, another] = blocks.filter(({ type }) => type === "list" || type === "table");
    const size = subsections.length || (another ? undefined : sizeOf(only, document));
    const label = labelOf(title.split(/:| — /, 1)[0] ?? "");
    const what = subsections.length > 0 ? "subsections under that heading" : "items under that heading";
    if (size && label)
      yield { at: document.at(heading), what, counts: new Map([[label, size]]), isNamed: label.includes(" ") };
  }
}

export function findTallies(document: MarkdownDocument): Tally[] {
  return [...columnTallies(document), ...fieldTallies(document), ...headingTallies(document)];
}
