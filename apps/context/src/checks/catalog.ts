import { defineCheck, notApplicable, plural } from "@audit/core";
import type { Contextualizer } from "../contextualizer.ts";
import { catalogOf } from "../navigator.ts";
import { reviewCatalog } from "../review.ts";
import { catalogDrift } from "../rules/catalog-drift.ts";

export const catalog = defineCheck({
  id: "catalog-drift",
  title: "Catalog row description vs reference content",
  gather(contextualizer: Contextualizer) {
    const { navigator } = contextualizer;
    if (!navigator) return notApplicable("SKILL.md could not be read");
    const rows = catalogOf(navigator);
    if (rows.length === 0) return notApplicable("the catalog has no rows");
    return rows.map((row) => {
      const path = contextualizer.referenceAt(row.path);
      return {
        navigator,
        row: { ...row, path: path ?? row.path },
        exists: path !== undefined,
        reference: contextualizer.references.find((reference) => reference.path === path),
        vocabulary: contextualizer.vocabulary,
      };
    });
  },
  rules: [catalogDrift],
  review: ({ target, inputs }) => reviewCatalog(target, inputs),
  conclude: ({ inputs }) => ({ summary: `${plural(inputs.length, "row")} compared`, metrics: { rows: inputs.length } }),
});
