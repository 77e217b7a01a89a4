import type { Span } from "@audit/core";
import { matchesInBody, type Skill } from "./skill.ts";

export interface InlineCommand extends Span {
  command: string;
  /** Its `!` ends a code span, so its author meant no command at all. */
  isAccident: boolean;
  /** Whether white space comes before the `!`, which is all that the documented loader runs. */
  standsAlone: boolean;
}

/** What the host runs when it loads the skill. It scans the text, so Markdown protects nothing. */
export function inlineCommandsOf(skill: Skill): InlineCommand[] {
  const { document } = skill;
  const hasBang = document.text.includes("!") && /!`|[`~]!/.test(document.text);
  if (!skill.isForClaude || !hasBang) return [];
  const inline = matchesInBody(skill, /!`([^`\r\n]+)`/g).map(({ start, end, groups }) => {
    const before = document.text.slice(
      Math.max(document.line(document.position(start).line).start, start - 2000),
      start,
    );
    const isAccident = /(?<!`)`(?!`)[^`]*$/.test(before.replace(/(`{1,9})[^`]+\1(?!`)/g, ""));
    return { start, end, command: groups[1] ?? "", isAccident, standsAlone: /(?:^|\s)$/.test(before) };
  });
  const fences = /(?:```|~~~)!/.test(document.text) ? document.blocksOf("code") : [];
  const fenced = fences.filter(({ fence }) => fence?.info === "!");
  return [
    ...inline.filter(({ isAccident, standsAlone }) => isAccident || standsAlone),
    ...fenced.map((block) => {
      const command = block.lines.map((line) => document.slice(line)).join("\n");
      return { ...(block.lines[0] ?? block), command, isAccident: false, standsAlone: true };
    }),
  ];
}
