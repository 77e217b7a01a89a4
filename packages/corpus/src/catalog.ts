import type { MarkdownDocument } from "@audit/markdown";
import type { Contextualizer } from "./contextualizer.ts";
import { type CatalogRow, catalogRowsIn } from "./navigator.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface CatalogEntry {
  navigator: MarkdownDocument;
  row: CatalogRow;
  exists: boolean;
  /** `undefined` when the file is missing or unreadable. */
  reference: MarkdownDocument | undefined;
  vocabulary: Vocabulary;
}

/** Each row of the navigator's catalog, with the reference that it describes. */
export function catalogOf(contextualizer: Contextualizer): CatalogEntry[] {
  const { navigator, references } = contextualizer;
  if (!navigator) return [];
  return catalogRowsIn(navigator).map((row) => {
    const path = contextualizer.referenceAt(row.path);
    return {
      navigator,
      row: { ...row, path: path ?? row.path },
      exists: path !== undefined,
      reference: references.find((reference) => reference.path === path),
      vocabulary: contextualizer.vocabulary,
    };
  });
}
