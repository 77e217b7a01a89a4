import type { MarkdownDocument } from "@audit/markdown";

export interface RegistryRow {
  id: string;
  name: string;
  type: string;
  credibility: string;
  /** The note's path as written. */
  file: string;
}

const COLUMNS: Record<keyof RegistryRow, RegExp> = {
  id: /^(?:#|(?:source )?id)$/i,
  name: /^(?:source|name|title)$/i,
  type: /type/i,
  credibility: /credibility/i,
  file: /\b(?:note|file)\b/i,
};

/** The rows of `sources/registry.md`. Columns are found by their headers, and blank rows are dropped. */
export function readRegistry(document: MarkdownDocument): RegistryRow[] {
  return document.blocksOf("table").flatMap((table) => {
    const [headers = [], ...rows] = document
      .rowsOf(table)
      .map(({ cells }) => cells.map((cell) => document.slice(cell).replace(/[`*]/g, "").trim()));
    return rows.flatMap((cells) => {
      const cell = (key: keyof RegistryRow): string =>
        cells[headers.findIndex((name) => COLUMNS[key].test(name))] ?? "";
      const file = /\]\(([^()]+)\)/.exec(cell("file"))?.[1] ?? cell("file");
      const row = { id: cell("id"), name: cell("name"), type: cell("type"), credibility: cell("credibility"), file };
      return file || row.name ? row : [];
    });
  });
}
