// The questions that a model is asked about the catalog and the map. `root` is where the paths shown to it start.
import { paths } from "@audit/core";
import { type Inquiry, lineRange, type Passage } from "@audit/judge";
import type { MarkdownDocument } from "@audit/markdown";
import type { CatalogEntry } from "./catalog.ts";
import type { Contextualizer } from "./contextualizer.ts";
import type { RoutingRule } from "./map.ts";
import { catalogDrift } from "./rules/catalog-drift.ts";
import { crossReference } from "./rules/cross-reference.ts";

const OPENING_LINES = 40;

/** What a reference covers shows in its opening, its headings and the first line under each. */
function digestOf(source: MarkdownDocument, root: string): Passage {
  const outline = source.sections.flatMap(({ heading, blocks }) => [
    heading.line,
    ...blocks.slice(0, 1).map(({ line }) => line),
  ]);
  return {
    source,
    file: paths.display(root, source.path),
    lines: [...lineRange(source, 1, OPENING_LINES), ...outline],
  };
}

function passageOf(navigator: MarkdownDocument, first: number, last: number, root: string): Passage {
  return { source: navigator, file: paths.display(root, navigator.path), lines: lineRange(navigator, first, last) };
}

export function catalogInquiries(entries: readonly CatalogEntry[], root: string): Inquiry[] {
  return entries.flatMap(({ navigator, row, reference }): Inquiry[] => {
    const { line } = navigator.position(row.description.start);
    if (!reference) return [];
    const when =
      "The row no longer says what the file is for. A list of its topics is fine, and so is other wording. Quote the whole description cell.";
    return [
      {
        about: `catalog row for ${paths.basename(row.path)}`,
        brief:
          "The first passage is one row of a catalog, from which an agent chooses a reference. The second is the opening and outline of that reference.",
        criteria: [{ rule: catalogDrift, when, mayRewrite: true }],
        passages: [passageOf(navigator, line, line, root)],
        background: [digestOf(reference, root)],
      },
    ];
  });
}

export function mapInquiries(rules: readonly RoutingRule[], { references }: Contextualizer, root: string): Inquiry[] {
  return rules.flatMap(({ navigator, rule: { paragraph }, routes }): Inquiry[] => {
    const targets = references.filter(({ path }) => routes.some((route) => route.paths.includes(path)));
    if (targets.length === 0) return [];
    return [
      {
        about: `map rule at line ${paragraph.line}`,
        brief:
          "The first passage is a rule that routes a topic to references. The others are the opening and outline of each of them.",
        criteria: [
          {
            rule: crossReference,
            when: "The rule sends a topic to a file that plainly does not cover it. You see only outlines, so a detail that is missing proves nothing.",
          },
        ],
        passages: [passageOf(navigator, paragraph.line, paragraph.endLine, root)],
        background: targets.map((target) => digestOf(target, root)),
      },
    ];
  });
}
