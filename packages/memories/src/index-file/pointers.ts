// MEMORY.md: what it points at.
import { paths, type Span } from "@audit/core";
import { type Block, decodeUrlPart, type MarkdownDocument } from "@audit/markdown";

export interface Pointer extends Span {
  /** The path as written. */
  written: string;
  /** Absolute. */
  target: string;
  /** A link's text. Without one, the file is only named. */
  label?: Span;
  /** The list item or line that is about nothing but this file. What follows the pointer there is its hook. */
  entry: Span | undefined;
}

/** Markdown lets an item run on at the margin, but in an index such a line is as likely a note of its own. */
function itemEnd(index: MarkdownDocument, { line, endLine, end }: Block): number {
  for (let next = line + 1; next <= endLine; next++)
    if (/^[^\s>]/.test(index.lineText(next))) return index.line(next - 1).end;
  return end;
}

/** Each link to a local file, and each plain mention of a Markdown file. `files` decide how accents are spelt. */
export function pointersIn(index: MarkdownDocument, files: readonly string[]): Pointer[] {
  const spellings = new Map(files.map((file) => [file.normalize("NFC"), file]));
  const links = index.links.flatMap(({ url, start, end, label, type }) => {
    const written = decodeUrlPart(url.replace(/[#?].*/s, ""));
    return type === "link" && written && !/^(?:[a-z][\w+.-]*:|\/\/|~)/i.test(written)
      ? { written, start, end, label }
      : [];
  });
  const covered = new Set(
    links.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, offset) => start + offset)),
  );
  const mentions = Array.from(
    index.text.matchAll(
      /\[\[([^[\]|#\r\n]{1,200})\]\]|`([^`\r\n]{1,200}\.md)`|(?<![\p{L}\p{M}\p{N}_./-])[\p{L}\p{M}\p{N}_./-]{1,200}\.md\b/gu,
    ),
    (match) => ({
      written: match[1] ? match[1].replace(/(?:\.md)?$/, ".md") : (match[2] ?? match[0]),
      start: match.index,
      end: match.index + match[0].length,
    }),
  ).filter(({ start }) => !covered.has(start));

  const found = [...links, ...mentions].sort((a, b) => a.start - b.start);
  return found.map((pointer, position) => {
    const block = index.blockAt(pointer.start);
    const isItem =
      block?.type === "paragraph" && block.parent?.type === "listItem" && pointer.start < itemEnd(index, block);
    const line = index.line(index.position(pointer.start).line);
    const whole = isItem ? { start: index.line(block.line).start, end: itemEnd(index, block) } : line;
    const opensIt = /^[\s*+>|-]*(?:\d+[.)] )?\**(?:see )?$/i.test(
      index.text.slice(whole.start, Math.min(pointer.start, whole.start + 40)),
    );
    const next = found[position + 1];
    const hasCompany = next !== undefined && next.start < whole.end && "label" in next;
    const entry = opensIt && !hasCompany ? { start: whole.start, end: whole.end } : undefined;
    const target = paths.resolve(paths.dirname(index.path), pointer.written.replaceAll("\\", "/"));
    return { ...pointer, target: spellings.get(target.normalize("NFC")) ?? target, entry };
  });
}
