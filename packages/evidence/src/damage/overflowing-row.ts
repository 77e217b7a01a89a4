import { defineRule, plural } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { withBody } from "./example.ts";

const table = (command: string) => withBody(`| Task | Command |\n|---|---|\n| Count | \`${command}\` |`);

export const overflowingRow = defineRule<MarkdownDocument>({
  id: "overflowing-row",
  severity: "low",
  confidence: "certain",
  profile: "strict",
  why: "A renderer drops the extra cells, so a reviewer does not see all that an agent reads.",
  offWhen: "Nobody reads the file rendered.",
  example: { bad: table("ls | wc -l"), good: table("ls \\| wc -l") },

  *check(document) {
    for (const block of document.blocksOf("table")) {
      const [header, ...rows] = document.rowsOf(block);
      const width = header?.cells.length ?? 0;
      const extras = rows.flatMap(({ cells }) => cells.slice(width).find(({ start, end }) => end > start) ?? []);
      const [first, ...others] = extras.map((cell) => document.at(cell));
      if (!first) continue;
      yield {
        at: first,
        subject: document.slice(first),
        message: `This row has more cells than the table's ${plural(width, "column")}, and the rest is not shown`,
        help: "Write `\\|` for a pipe inside a cell, even in a code span.",
        related: others.map((at) => ({ at })),
      };
    }
  },
});
