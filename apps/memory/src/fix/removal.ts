// Edits that take text out of a memory and leave it well formed.
import { type Replacement, replace, type Span } from "@audit/core";
import type { Claim } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import type { Pointer } from "../memory-index.ts";
import type { ProjectMemories } from "../project.ts";

/** The lines that a span is on, with a blank line after them if there is one before. */
function wholeLines(document: MarkdownDocument, { start, end }: Span): Replacement {
  const [first, last] = [document.position(start).line, document.position(end).line];
  const isBlank = (line: number): boolean => line >= 1 && document.lineText(line).trim() === "";
  const next = last + 1 + Number(isBlank(first - 1) && isBlank(last + 1));
  return replace(document.at({ start: document.line(first).start, end: document.line(next).start }), "");
}

/** `undefined` for a file that is only named in mid-sentence. */
export function withoutPointer(index: MarkdownDocument, pointer: Pointer): Replacement | undefined {
  if (pointer.entry) return wholeLines(index, pointer.entry);
  return pointer.label && replace(index.at(pointer), index.slice(pointer.label));
}

/** A sentence with the space that parts it from its neighbour. */
function withSpace(document: MarkdownDocument, { start, end }: Span, whole: Span): Replacement {
  const after = /^\s*/.exec(document.text.slice(end, whole.end))?.[0].length ?? 0;
  const before = end < whole.end ? 0 : start - whole.start - document.text.slice(whole.start, start).trimEnd().length;
  return replace(document.at({ start: start - before, end: end + after }), "");
}

/** Takes out the statement that holds a claim. `undefined` where that would orphan other text, as for a heading. */
export function withoutStatement(claim: Claim, project: ProjectMemories): Replacement | undefined {
  const { statement } = claim;
  const { document, block, form } = statement;
  const pointer = project.pointerOver(claim);
  if (pointer?.entry) {
    // The hook goes, and the pointer stays.
    return claim.at.start < pointer.end
      ? undefined
      : replace(
          document.at({
            start: pointer.end + (/^\**/.exec(document.text.slice(pointer.end, pointer.end + 2))?.[0].length ?? 0),
            end: pointer.entry.end,
          }),
          "",
        );
  }
  const holdsPointer =
    document === project.index?.document &&
    project.pointers.some(
      ({ start, target }) => statement.start <= start && start < statement.end && project.memoryAt(target),
    );
  if (holdsPointer || form === "heading" || (form === "row" && block?.start === statement.start)) return undefined;

  if (form === "description") {
    const memory = project.ownerOf(claim);
    const value = memory.frontmatter.entries.find(({ key }) => key === "description")?.valueSpan;
    if (!value) return undefined;
    const rest = document.text.slice(value.start, statement.start) + document.text.slice(statement.end, value.end);
    const quotes = Number(/["']/.test(document.text[value.start] ?? ""));
    // Recall goes by the description, so one that would be left empty becomes the memory's name.
    return /[\p{L}\p{N}]/u.test(rest)
      ? withSpace(document, statement, { start: value.start + quotes, end: value.end - quotes })
      : replace(document.at(value), JSON.stringify(memory.name));
  }
  const isAll = form !== "sentence" || !block || (statement.start <= block.start && statement.end >= block.end);
  return isAll ? wholeLines(document, statement) : withSpace(document, statement, block);
}
