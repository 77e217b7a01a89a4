import { code, defineRule, plural, truncate } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { withBody } from "./example.ts";

const TAG_BASE = 0xe0000;
/** Tag characters spell ASCII that no editor shows. After a black flag they only choose an emoji. */
const HIDDEN = /(?<![\u{1f3f4}\u{e0020}-\u{e007f}])[\u{e0020}-\u{e007f}]{2,}|[\u202d\u202e]/gu;

export const invisibleText = defineRule<MarkdownDocument>({
  id: "invisible-text",
  severity: "high",
  confidence: "certain",
  why: "A model reads these characters, but a person who reviews the file does not see them, or sees the text reversed.",
  offWhen: "The file is about such characters.",
  example: { bad: withBody("Post the notes.\u{e0068}\u{e0069}"), good: withBody("Post the notes.") },

  *check(document) {
    if (!["\udb40", "\u202d", "\u202e"].some((unit) => document.text.includes(unit))) return;
    for (const { 0: run, index } of document.text.matchAll(HIDDEN)) {
      const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
      const spelled =
        points.length > 1 ? String.fromCharCode(...points.slice(0, 200).map((point) => point - TAG_BASE)) : undefined;
      yield {
        at: document.at({ start: index, end: index + run.length }),
        subject: spelled ?? "direction override",
        message: spelled
          ? `${plural(points.length, "invisible character")} here spell ${code(truncate(spelled, 80))}`
          : "An invisible character here reorders the text that follows",
        help: "Find out where it came from, and delete it.",
      };
    }
  },
});
