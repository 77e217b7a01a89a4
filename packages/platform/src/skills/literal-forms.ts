// Ways to write a `$1` that is no argument. Only Claude Code takes the backslash out of `\$1`, but no host touches
// awk's `$(1)` or the shell's `${1}`, and both mean what `$1` meant.
import { commandsOf } from "@audit/code";
import type { Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Position } from "./positions.ts";

/** Nothing but options may come between `awk` and its program. */
const BEFORE_AWK_PROGRAM = /\b[gm]?awk(?: -[Fv] \S+| -(?![Fv](?: |$))\S+)*$/;
const BEFORE_SHELL_PROGRAM = /\b(?:ba|z)?sh -c$/;
/** An awk string or pattern, with its closing mark if it has one yet. */
const AWK_LITERAL = /"(?:[^"\\]|\\.)*("?)|\/(?<=(?:^|[~(,!&|{};\n])\s{0,40}\/)(?:[^/\\]|\\.)*(\/?)/gs;

/** The form that is right on every host, where the code around the position proves that there is one. */
export function portableFormOf(position: Position, document: MarkdownDocument): string | undefined {
  const { meaning, index, start, end } = position;
  if (meaning !== "an awk field" && meaning !== "a shell parameter") return undefined;
  const code = codeAround(start, document);
  const before = document.text.slice(code.start, start);
  // `$$1` is make's or the shell's own, and a here-document may expand either form.
  if (before.endsWith("$") || /(?<!<)<<(?!<)/.test(before) || /^\.\d/.test(document.text.slice(end, end + 2)))
    return undefined;
  const { command, head, tail } = wordAt(start, code, document.text) ?? { command: "", head: "", tail: "" };
  const isQuotedProgram = /^'[^']*$/.test(head);
  if (meaning === "a shell parameter") {
    const isExpanded = !(head + tail).includes("'") || /^(?:\w+=)?"[^"(]*$/.test(head);
    return isExpanded || (isQuotedProgram && BEFORE_SHELL_PROGRAM.test(command)) ? `\${${index}}` : undefined;
  }
  if (!isQuotedProgram || !BEFORE_AWK_PROGRAM.test(command)) return undefined;
  const last = [...head.slice(1).matchAll(AWK_LITERAL)].at(-1);
  return !last || last[1] || last[2] ? `$(${index})` : undefined;
}

/** Its fence, or else its code span or line. */
function codeAround(offset: number, document: MarkdownDocument): Span {
  const block = document.blockAt(offset);
  if (block?.type === "code")
    return { start: block.lines[0]?.start ?? block.start, end: block.lines.at(-1)?.end ?? block.end };
  const line = document.line(document.position(offset).line);
  return { start: line.start + document.text.slice(line.start, offset).lastIndexOf("`") + 1, end: line.end };
}

/** The word that holds an offset, cut there, and the words of its command before it. A comment has none. */
function wordAt(offset: number, code: Span, text: string): { command: string; head: string; tail: string } | undefined {
  // The reader drops assignments and what is redirected in, so here they are made plain words.
  const plain = text
    .slice(code.start, code.end)
    .replaceAll("=", "_")
    .replace(/<|\\\r?\n/g, (mark) => " ".repeat(mark.length));
  for (const { words, outputs } of commandsOf(plain, code.start)) {
    const word = [...words, ...outputs].find(({ start, end }) => start <= offset && offset < end);
    if (!word) continue;
    const head = text.slice(word.start, offset);
    // A substitution that is open in a string is code of its own.
    const opening = /^[^']*\$\((?![^'"()]*\))/.exec(head)?.[0];
    if (opening) return wordAt(offset, { start: word.start + opening.length, end: code.end }, text);
    const earlier = words
      .filter(({ end }) => end <= word.start)
      .map(({ start, end }) => text.slice(start, end).replace(/\s/g, "_"));
    return { command: earlier.join(" "), head, tail: text.slice(offset, word.end) };
  }
  return undefined;
}
