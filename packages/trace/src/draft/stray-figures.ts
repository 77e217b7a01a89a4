import { type Gap, plural } from "@audit/core";
import { findFigures } from "@audit/figures";
import type { MarkdownDocument } from "@audit/markdown";

/** Shares and sums where no sentence is read, so that they do not pass in silence. */
export function strayFigures(document: MarkdownDocument): Gap[] {
  const lines = [
    ...document.blocksOf("table").flatMap((table) => table.lines.slice(0, 1)),
    ...document
      .blocksOf("code")
      .flatMap((block) => (block.fence?.info || block.fence?.closed === false ? [] : block.lines)),
  ];
  const places = lines.flatMap((line) =>
    findFigures(document.slice(line))
      .filter(({ kind }) => kind === "percent" || kind === "money")
      .map(({ text }) => ({ at: document.at(line), subject: text })),
  );
  const reason = `No source was sought for ${plural(places.length, "figure")} in table headers or code blocks`;
  const remedy = "State each that is a claim in a sentence or in a table's body.";
  return places.length > 0 ? [{ reason, remedy, places: places.sort((a, b) => a.at.start - b.at.start) }] : [];
}
