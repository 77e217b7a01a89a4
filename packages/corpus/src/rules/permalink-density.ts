import { code, defineRule, paths, plural } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { type Density, type FileDensity, formatPercent } from "@audit/permalink";
import { shopContext } from "./examples.ts";

/** `80%`, or `87.5%`. */
export function formatThreshold(threshold: number): string {
  return `${Number((threshold * 100).toFixed(4))}%`;
}

/** The files that are under the threshold, thinnest first. */
export function thinFiles({ files, threshold }: Density): FileDensity[] {
  return files.filter(({ coverage }) => coverage < threshold).sort((a, b) => a.coverage - b.coverage);
}

const fiveParagraphs = (citation: string) =>
  shopContext({
    "references/cart.md": ["Totals.", "Discounts.", `Tax.${citation}`, "Rounding.", "Refunds.\n"].join("\n\n"),
  });

export const permalinkDensity = defineRule<{ density: Density; references: readonly MarkdownDocument[] }>({
  id: "permalink-density",
  aliases: ["check-7"],
  severity: "medium",
  confidence: "certain",
  why: "A paragraph with no permalink nearby cannot be checked against its source, by an agent or by its user.",
  offWhen: "The sources are web pages or documents, which have no permalinks.",
  example: { bad: fiveParagraphs(""), good: fiveParagraphs(" https://github.com/example/upstream/blob/v1.0/cart.ts") },

  *check({ density, references }) {
    if (density.status !== "fail") return;
    for (const { path, covered, total, uncovered } of thinFiles(density)) {
      const document = references.find((reference) => reference.path === path) as MarkdownDocument;
      const [first = path, ...others] = uncovered.map(({ line }) => document.line(line));
      const name = paths.basename(path);
      yield {
        at: first,
        subject: name,
        message: `${code(name)} has ${formatPercent(covered, total)} paragraph→permalink coverage (below ${formatThreshold(density.threshold)} threshold)`,
        help: `Add SHA-pinned permalinks to the ${plural(uncovered.length, "uncovered paragraph")}.`,
        related: others.map((at) => ({ at })),
      };
    }
  },
});
