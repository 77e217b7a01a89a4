import { defineRule } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { withBody } from "./example.ts";

const CONFLICT = ["<<<<<<< HEAD", "Post on Monday.", "=======", "Post on Friday.", ">>>>>>> main"].join("\n");

export const mergeConflict = defineRule<MarkdownDocument>({
  id: "merge-conflict",
  severity: "high",
  confidence: "certain",
  why: "The agent reads both versions, and has to guess which one holds.",
  offWhen: "The file shows a conflict as an example, outside a fence.",
  example: { bad: withBody(CONFLICT), good: withBody(`\`\`\`\n${CONFLICT}\n\`\`\``) },

  *check(document) {
    if (!document.text.includes(">>>>>>> ")) return;
    for (const { 0: marker, index } of document.text.matchAll(/^<{7} .*/gm)) {
      if (document.blockAt(index)?.type === "code") continue;
      const at = document.at({ start: index, end: index + marker.length });
      yield {
        at,
        subject: marker,
        message: "A merge conflict was left in the file",
        help: "Keep one side, and delete the markers.",
      };
    }
  },
});
