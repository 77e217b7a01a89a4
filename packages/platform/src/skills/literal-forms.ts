// Ways to write a `$1` that is no argument. Only Claude Code takes the backslash out of `\$1`, but no host touches
// awk's `$(1)` or the shell's `${1}`, and both mean what `$1` meant.
import type { MarkdownDocument } from "@audit/markdown";
import type { Position } from "./positions.ts";

const WORD = String.raw`(?:"[^"]*"|'[^']*'|[^\s"'|;&])+`;
/** Nothing but options and continued lines may come between `awk` and its program. */
const BEFORE_AWK_PROGRAM = new RegExp(String.raw`\b[gm]?awk(?:\s+(?:-[Fv]\s+${WORD}|-(?![Fv]\s)${WORD}|\\))*\s+$`);
const BEFORE_SHELL_PROGRAM = /\b(?:ba|z)?sh -c $/;
/** An awk string or pattern, with its closing mark if it has one yet. */
const AWK_LITERAL = /"(?:[^"\\]|\\.)*("?)|\/(?<=(?:^|[~(,!&|{};\n])\s{0,40}\/)(?:[^/\\]|\\.)*(\/?)/gs;
const REACH = 200;

/** The form that is right on every host, where the code around the position proves that there is one. */
export function portableFormOf(position: Position, document: MarkdownDocument): string | undefined {
  const { meaning, index, start, end } = position;
  if (meaning !== "an awk field" && meaning !== "a shell parameter") return undefined;
  const code = codeBefore(start, document);
  // `$$1` is make's or the shell's own, and a here-document may expand either form.
  if (code.endsWith("$") || /(?<!<)<<(?!<)/.test(code) || /^\.\d/.test(document.text.slice(end, end + 2)))
    return undefined;
  const opening = openQuoteIn(code);
  const isQuoted = code[opening] === "'";
  const command = code.slice(Math.max(0, opening - REACH), opening);
  if (meaning === "a shell parameter")
    return !isQuoted || BEFORE_SHELL_PROGRAM.test(command) ? `\${${index}}` : undefined;
  if (!isQuoted || !BEFORE_AWK_PROGRAM.test(command)) return undefined;
  const last = [...code.slice(opening + 1).matchAll(AWK_LITERAL)].at(-1);
  return !last || last[1] || last[2] ? `$(${index})` : undefined;
}

/** From the start of its fence, or else of its code span or line. */
function codeBefore(offset: number, document: MarkdownDocument): string {
  const block = document.blockAt(offset);
  if (block?.type === "code") return document.text.slice(block.lines[0]?.start ?? block.start, offset);
  const line = document.text.slice(document.line(document.position(offset).line).start, offset);
  return line.slice(line.lastIndexOf("`") + 1);
}

/** Where the innermost quote or bracket that is still open at the end of some shell code starts, or -1. */
function openQuoteIn(code: string): number {
  const open: number[] = [];
  for (let at = 0; at < code.length; at++) {
    const [mark, inside] = [code[at], code[open.at(-1) ?? -1]];
    if (inside === "'" || inside === "#") {
      if (mark === (inside === "#" ? "\n" : "'")) open.pop();
    } else if (mark === "\\") at++;
    else if (mark === "(" && code[at - 1] === "$") open.push(at);
    else if ((mark === '"' && inside === '"') || (mark === ")" && inside === "(")) open.pop();
    else if (inside !== '"' && (mark === '"' || mark === "'" || (mark === "#" && !code[at - 1]?.trim()))) open.push(at);
  }
  return open.at(-1) ?? -1;
}
