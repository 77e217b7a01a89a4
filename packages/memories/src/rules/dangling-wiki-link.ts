import { code, defineRule } from "@audit/core";
import type { WikiLink } from "../wiki-links.ts";
import { committedStore, memoryText } from "./examples.ts";

export const danglingWikiLink = defineRule<WikiLink>({
  id: "dangling-wiki-link",
  severity: "low",
  confidence: "certain",
  why: "An agent that follows it finds nothing. It is never repaired, since it may mark a memory worth writing.",
  offWhen: "Such links are used as a list of things to write.",
  example: {
    bad: committedStore({ "cart.md": memoryText("Totals round half up; see [[tax-rules]].") }),
    good: committedStore({ "cart.md": memoryText("Totals round half up; see [[cart]].") }),
  },

  *check({ at, name, isMatched, similar, wantsAdvice }) {
    if (isMatched) return;
    yield {
      at,
      subject: name,
      message: `No memory is named ${code(name)}`,
      ...(!similar && !wantsAdvice && { confidence: "speculative" as const }),
      help: similar
        ? `Check whether ${code(similar)} is meant.`
        : "Write that memory, or leave the link as a reminder.",
    };
  },
});
