import type { Container } from "../blocks.ts";
import { endOfMatch } from "../match.ts";
import type { Cursor } from "./cursor.ts";

/** A container that later lines may continue. */
export interface OpenContainer {
  block: Container;
  /** The columns that a line must be indented by to stay inside. */
  width: number;
  /** An item that has had no content yet; `ended` once a blank line has followed. */
  empty: "no" | "yes" | "ended";
}

export type ContainerStart = Pick<Container, "type" | "marker" | "start"> & Pick<OpenContainer, "width" | "empty">;

const FIRST_OF_A_MARKER = new Set(">[-+*0123456789");
const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?=[ \t\r\n]|$)/y;
const FOOTNOTE_MARKER = /\[\^((?:[^\s\\[\]]|\\\S){1,999})\]:/y;

export function isThematicBreak({ text, content, end, first }: Cursor): boolean {
  if (first !== "-" && first !== "*" && first !== "_") return false;
  let count = 0;
  for (let at = content; at < end; at++) {
    if (text[at] === first) count++;
    else if (text[at] !== " " && text[at] !== "\t") return false;
  }
  return count >= 3;
}

function takeQuoteMarker(cursor: Cursor): boolean {
  if (cursor.indent > 3 || cursor.first !== ">") return false;
  cursor.takeMarker(1);
  cursor.takeIndent(1);
  return true;
}

/** Takes the container's marker or indent off the line, if the line has it. */
export function continues(open: OpenContainer, cursor: Cursor): boolean {
  if (open.block.type === "blockquote") return takeQuoteMarker(cursor);
  // A footnote directly inside another may share its indent.
  const nestedFootnote = open.block.type === "footnoteDefinition" && open.block.parent?.type === open.block.type;
  if (nestedFootnote && cursor.indent === 0) return true;
  if (cursor.isBlank) {
    if (open.empty === "yes") open.empty = "ended";
  } else {
    if (open.empty === "ended" || cursor.indent < open.width) return false;
    open.empty = "no";
  }
  cursor.takeIndent(open.width);
  return true;
}

export function mayStartContainer({ first, indent }: Cursor): boolean {
  return indent < 4 && FIRST_OF_A_MARKER.has(first);
}

/** Takes the marker of a new container off a line that may start one. `interrupts` says that it would cut a paragraph short. */
export function takeContainerStart(cursor: Cursor, interrupts: boolean): ContainerStart | undefined {
  const { first, content: start, indent } = cursor;
  if (first === ">" && takeQuoteMarker(cursor))
    return { type: "blockquote", marker: ">", start, width: 0, empty: "no" };
  if (first === "[") return takeFootnoteStart(cursor);
  if (isThematicBreak(cursor)) return undefined;

  const markerEnd = endOfMatch(LIST_MARKER, cursor.text, start);
  if (markerEnd === undefined) return undefined;
  const marker = cursor.text.slice(start, markerEnd);
  if (interrupts && !/^(?:[-+*]|1[.)])[ \t]+[^ \t]/.test(cursor.rest)) return undefined;

  cursor.takeMarker(marker.length);
  // After five spaces the content is indented code, and only the first space belongs to the marker.
  const gap = cursor.isBlank || cursor.indent > 4 ? 1 : cursor.indent;
  cursor.takeIndent(gap);
  const width = indent + marker.length + gap;
  return { type: "listItem", marker: marker.slice(-1), start, width, empty: cursor.isBlank ? "yes" : "no" };
}

function takeFootnoteStart(cursor: Cursor): ContainerStart | undefined {
  const start = cursor.content;
  FOOTNOTE_MARKER.lastIndex = start;
  const [whole, label] = FOOTNOTE_MARKER.exec(cursor.text) ?? [];
  if (!whole || !label) return undefined;
  cursor.takeMarker(whole.length);
  cursor.takeIndent(cursor.indent);
  return { type: "footnoteDefinition", marker: label, start, width: 4, empty: "no" };
}
