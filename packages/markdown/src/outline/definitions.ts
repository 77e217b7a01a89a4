import type { Span } from "@audit/core";
import { contentOf, type Definition, type Paragraph } from "../blocks.ts";
import { plainDestinationEnd } from "../inline/destination.ts";
import { endOfMatch } from "../match.ts";

const LABEL = /\[((?:[^\\[\]]|\\[\s\S]){1,999})\]:\s*/y;
const ANGLED_DESTINATION = /<(?:[^\\<>\r\n]|\\.)*>/y;
const TITLE_TO_LINE_END =
  /\s+(?:"(?:[^\\"]|\\[\s\S])*"|'(?:[^\\']|\\[\s\S])*'|\((?:[^\\)]|\\[\s\S])*\))(?=[ \t]*(?:[\r\n]|$))/y;
const LINE_END = /(?=[ \t]*(?:[\r\n]|$))/y;

function readDefinition(content: string, at: number): { label: string; target: Span; end: number } | undefined {
  LABEL.lastIndex = at;
  const label = LABEL.exec(content)?.[1];
  if (!label?.trim()) return undefined;

  const start = LABEL.lastIndex;
  const angled = content[start] === "<";
  const after = angled ? endOfMatch(ANGLED_DESTINATION, content, start) : plainDestinationEnd(content, start, Infinity);
  if (after === undefined || after === start) return undefined;

  const end = endOfMatch(TITLE_TO_LINE_END, content, after) ?? endOfMatch(LINE_END, content, after);
  const target = angled ? { start: start + 1, end: after - 1 } : { start, end: after };
  return end === undefined ? undefined : { label, target, end };
}

/** Takes the link definitions off the front of a paragraph, which may be left with no lines. */
export function takeDefinitions(text: string, paragraph: Paragraph): Definition[] {
  if (text[paragraph.start] !== "[") return [];
  const { lines, parent, start: base } = paragraph;
  const content = contentOf(text, lines);
  const definitions: Definition[] = [];

  let taken = 0;
  for (let first = lines[0]; first; first = lines[taken]) {
    const found = readDefinition(content, first.start - base);
    if (!found) break;
    const from = taken;
    while ((lines[taken]?.start ?? Infinity) < base + found.end) taken++;
    definitions.push({
      type: "definition",
      start: first.start,
      end: base + found.end,
      line: paragraph.line + from,
      endLine: paragraph.line + taken - 1,
      parent,
      lines: lines.slice(from, taken),
      label: found.label,
      target: { start: base + found.target.start, end: base + found.target.end },
    });
  }

  lines.splice(0, taken);
  paragraph.line += taken;
  paragraph.start = lines[0]?.start ?? paragraph.end;
  return definitions;
}
