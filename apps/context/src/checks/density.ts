import { defineCheck, notApplicable, plural } from "@audit/core";
import { formatPercent } from "@audit/permalink";
import type { Contextualizer } from "../contextualizer.ts";
import { formatThreshold, permalinkDensity } from "../rules/permalink-density.ts";

export const density = defineCheck({
  id: "permalink-density",
  title: "Paragraph→permalink density",
  gate: true,
  gather({ references, density: measured }: Contextualizer) {
    if (references.length === 0) return notApplicable("no references emitted yet");
    if (measured.status !== "n/a") return [{ density: measured, references }];
    return notApplicable(
      `only ${plural(measured.total, "paragraph")} in scope (need ≥${measured.minParagraphs} for a meaningful ratio)`,
    );
  },
  rules: [permalinkDensity],
  conclude({ target }) {
    const { status, covered, total, threshold } = target.density;
    const against = `${status === "pass" ? "≥" : "below "}${formatThreshold(threshold)} threshold`;
    return {
      status,
      summary: `corpus coverage ${formatPercent(covered, total)} (${covered}/${total} paragraphs) ${against}`,
      metrics: { covered, total, threshold },
    };
  },
});
