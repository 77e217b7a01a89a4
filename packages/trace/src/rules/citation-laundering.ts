import { code, defineRule } from "@audit/core";
import type { Draft } from "../draft.ts";
import { drafts } from "./examples.ts";
import { sideBySide } from "./showing.ts";

export const citationLaundering = defineRule<Draft>({
  id: "citation-laundering",
  severity: "medium",
  confidence: "likely",
  why: "A source that only repeats a finding is made to look like a second witness to it.",
  offWhen: "The note's origin chain is wrong; correct it.",
  example: drafts(
    "A study by Quayside found that ridership rose 6%. [Source: quayside.md]",
    "A study by Tarn Institute found that ridership rose 6%. [Source: quayside.md]",
    {
      "notes/quayside.md":
        "# Quayside blog\n\nOrigin chain: secondary (cites Tarn Institute 2026)\n\nRidership rose 6%.\n",
    },
  ),

  *check({ trace, document }) {
    for (const { credits, statement, figures } of trace.claims) {
      for (const { at, name, holders } of credits) {
        const [holder, another] = holders;
        if (!holder || another) continue;
        const { profile, name: file } = holder;
        const original = profile.origin?.kind === "secondary" && profile.origin.cites;
        if (!original) continue;
        const firstWord = (text: string): string =>
          text
            .replace(/^(?:the|an?) /i, "")
            .split(/[\s,]/, 1)[0]
            ?.toLowerCase() ?? "";
        const isOwnName = `${profile.title} ${profile.author ?? ""} ${file}`.toLowerCase().includes(firstWord(name));
        if (!isOwnName || document.slice(statement.block).toLowerCase().includes(firstWord(original))) continue;
        yield {
          at,
          subject: name,
          message: `${code(name)} is credited with a finding that ${file} only reports from ${code(original)}`,
          help: `Credit ${original}, as reported by ${name}.`,
          ...sideBySide(statement, figures.find(({ match }) => match)?.match),
        };
      }
    }
  },
});
