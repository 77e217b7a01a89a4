import { defineRule, plural } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { withBody } from "./example.ts";

export const unclosedComment = defineRule<MarkdownDocument>({
  id: "unclosed-comment",
  severity: "medium",
  confidence: "certain",
  why: "A reviewer who reads the rendered file sees none of what follows, while an agent may act on all of it.",
  offWhen: "Never; close the comment.",
  example: { bad: withBody("<!-- draft\n\nPost the notes."), good: withBody("<!-- draft -->\n\nPost the notes.") },

  *check(document) {
    if (!document.text.includes("<!--")) return;
    if (document.text.lastIndexOf("<!--") <= document.text.lastIndexOf("-->")) return;
    const last = document.blocks.at(-1);
    if (last?.type !== "html" || last.endLine === last.line) return;
    const text = document.slice(last);
    if (!text.startsWith("<!--") || text.includes("-->")) return;
    yield {
      at: document.at({ start: last.start, end: last.start + 4 }),
      subject: "<!--",
      message: `This comment is never closed, and hides the last ${plural(last.endLine - last.line, "line")}`,
      help: "End it with `-->`.",
    };
  },
});
