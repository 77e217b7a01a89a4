import { isoDay, type Replacement, replace } from "@audit/core";
import type { Memory } from "../memory.ts";

/** Sets `metadata.lastReviewed`, and leaves every other byte as it is. `undefined` where `metadata` is no mapping. */
export function stampReviewed({ document, frontmatter }: Memory, now: Date): Replacement | undefined {
  const { newline } = document;
  const stamp = `lastReviewed: ${isoDay(now)}`;
  const insert = (at: number, text: string): Replacement => replace(document.at({ start: at, end: at }), text);
  const block = `metadata:${newline}  ${stamp}${newline}`;
  const content = document.frontmatter?.content;
  if (!content) return insert(0, `---${newline}${block}---${newline}${newline}`);

  const metadata = frontmatter.entries.findLast(({ key }) => key === "metadata");
  if (!metadata) return insert(content.end, block);
  const { valueSpan, firstLine, isMultiline } = metadata;
  const earlier = /\blastReviewed:[ \t]*[^\s,}]*/.exec(document.slice(valueSpan));
  if (earlier)
    return replace(
      document.at({ start: valueSpan.start + earlier.index, end: valueSpan.start + earlier.index + earlier[0].length }),
      stamp,
    );
  if (firstLine.startsWith("{")) return insert(valueSpan.start + 1, /^\{\s*\}/.test(firstLine) ? stamp : ` ${stamp},`);
  if (firstLine !== "" || document.slice(valueSpan).startsWith("- ")) return undefined;
  const indent = isMultiline ? /^[ \t]*/.exec(document.lineText(document.position(valueSpan.start).line))?.[0] : "  ";
  return insert(document.line(document.position(valueSpan.end).line).end, `${newline}${indent}${stamp}`);
}
