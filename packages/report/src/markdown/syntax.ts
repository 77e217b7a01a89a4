// Audited text as GitHub Flavored Markdown that shows it and does nothing else.
import { fenceFor } from "@audit/core";
import { type Piece, piecesOf } from "../findings.ts";
import { printable } from "../printable.ts";

// GitHub finds mentions, references, addresses, commit ids, emoji and formulas after it has removed the backslashes.
// Only code is left alone.
const STAYS_LIVE = /[@$]|#\d|:\/\/|www\.|\bgh-\d|:[\w+-]+:|\b[\da-f]{7,40}\b/i;
const PUNCTUATION = /[\\`*_~[\]<>&|#]/g;
const STARTS_A_BLOCK = /^(\d*)([-+=]|(?<=\d)[.)](?= |$))/;

export function codeSpan(value: string): string {
  const text = printable(value) || " ";
  const fence = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? " " : "";
  return fence + pad + text + pad + fence;
}

export function codeBlock(lines: readonly string[]): string {
  const body = lines.map(printable).join("\n");
  const fence = fenceFor(body, 3);
  return `${fence}text\n${body}\n${fence}`;
}

/** A sentence on one line. Its code spans are kept, and every word that GitHub would act on becomes one. */
export function inline(text: string, span: (value: string) => string = codeSpan): string {
  const words = piecesOf(printable(text).trim()).flatMap((piece) =>
    piece.isCode ? piece : piece.text.split(/( +)/).flatMap(piecesOfWord),
  );
  return joined(words)
    .map(({ text: part, isCode }) => (isCode ? span(part) : part.replace(PUNCTUATION, "\\$&")))
    .join("")
    .replace(STARTS_A_BLOCK, "$1\\$2");
}

function piecesOfWord(word: string): Piece[] {
  if (!STAYS_LIVE.test(word)) return [{ text: word, isCode: false }];
  const end = /[:,.;]$/.test(word) ? word.length - 1 : word.length;
  return [
    { text: word.slice(0, end), isCode: true },
    { text: word.slice(end), isCode: false },
  ];
}

/** Two code spans that touch would read as one with a longer fence. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const last = result.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else if (piece.text !== "") result.push({ ...piece });
  }
  return result;
}

/** A pipe ends a cell even in code. Parsers disagree about one that follows a backslash, so that gets a look-alike. */
const cellSpan = (value: string): string => codeSpan(value.replaceAll("\\|", "\\\uff5c")).replaceAll("|", "\\|");

export function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (row: readonly string[]): string =>
    `| ${columns.map((_, index) => inline(row[index] ?? "", cellSpan)).join(" | ")} |`;
  return [line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line)].join("\n");
}

/** `summary` is HTML, so it must be the tool's own words. */
export function folded(summary: string, blocks: readonly string[]): string {
  return [`<details><summary>${summary}</summary>`, ...blocks, "</details>"].join("\n\n");
}
