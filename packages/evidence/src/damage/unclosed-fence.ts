import { defineRule, plural } from "@audit/core";
import type { CodeBlock, MarkdownDocument } from "@audit/markdown";
import { withBody } from "./example.ts";

const MOST_NESTINGS = 5;

export const unclosedFence = defineRule<MarkdownDocument>({
  id: "unclosed-fence",
  severity: "medium",
  confidence: "certain",
  why: "Everything after the fence reads as a code sample: not as instructions, and not as links that can be checked.",
  offWhen: "The rest of the file is meant to be a sample.",
  example: {
    bad: withBody("```sh\nmake notes\n\n## Publish\n\nPost them."),
    good: withBody("```sh\nmake notes\n```\n\n## Publish\n\nPost them."),
  },

  *check(document) {
    const last = mayEndInFence(document.text) ? document.blocks.at(-1) : undefined;
    if (last?.type !== "code" || last.fence?.closed !== false || last.parent) return;
    // A forgotten closing line at the very end hides nothing.
    const hidesSection = last.lines.some((line) => /^#{2,6} \S/.test(document.slice(line)));
    if (!hidesSection) return;

    const nestings = document.blocksOf("code").flatMap((block) => nestedOpening(document, block) ?? []);
    const effect = `the last ${plural(last.lines.length, "line")} and their headings read as code`;
    yield {
      at: document.line(last.line),
      subject: last.fence.marker,
      message:
        nestings.length > 0
          ? `Nested fences of the same length pair up wrongly, so this one is never closed and ${effect}`
          : `This fence is never closed, so ${effect}`,
      help:
        nestings.length > 0
          ? "Give the outer fence more backticks than the one inside it. If that one is meant to close it, take its language off."
          : "Close the fence, or remove it if it is a stray.",
      related: nestings
        .slice(0, MOST_NESTINGS)
        .map((line) => ({ at: document.line(line), note: "a fence opens inside another of the same length" })),
    };
  },
});

function nestedOpening(document: MarkdownDocument, { fence, lines, line }: CodeBlock): number | undefined {
  const index = fence ? lines.findIndex((span) => document.slice(span).trimStart().startsWith(fence.marker)) : -1;
  return index < 0 ? undefined : line + 1 + index;
}

const FIRST_ON_LINE = /(?<=^ {0,3})/my;
const LAST_ON_LINE = /[ \t]*$/my;

/** Pairs the fence lines without regard to lists, so that a sound document needs no outline. */
function mayEndInFence(text: string): boolean {
  let open = 0;
  if (text.includes("~~~")) return true;
  for (let at = text.indexOf("```"), end = 0; at >= 0; at = text.indexOf("```", end)) {
    end = at + 3;
    while (end < text.length && text[end] === "`") end++;
    FIRST_ON_LINE.lastIndex = at;
    if (!FIRST_ON_LINE.test(text)) continue;
    LAST_ON_LINE.lastIndex = end;
    if (open === 0) open = end - at;
    else if (end - at >= open && LAST_ON_LINE.test(text)) open = 0;
  }
  return open > 0;
}
