import type { Edit } from "./schemas.ts";
import type { Place, Span } from "./source-text.ts";

export type Replacement = Extract<Edit, { kind: "replace" }>;

/** An edit that puts `text` in the place of a span, and is valid only while the file is as it was read. */
export function replace({ source, start, end }: Place, text: string): Replacement {
  const from = source.position(start);
  const to = source.position(end);
  return {
    kind: "replace",
    file: source.path,
    start,
    end,
    ...from,
    endLine: to.line,
    endColumn: to.column,
    text,
    basis: source.digest,
  };
}

export function mapEditPaths(edit: Edit, map: (path: string) => string): Edit {
  return edit.kind === "move" ? { ...edit, file: map(edit.file), to: map(edit.to) } : { ...edit, file: map(edit.file) };
}

/** Whether the result would depend on which of two spans is replaced first. */
export function spansCollide(a: Span, b: Span): boolean {
  return a.start === b.start || (a.start < b.end && b.start < a.end);
}

/** Applies replacements to the text they were made for. Throws a RangeError when two collide or one lies outside it. */
export function applyReplacements(text: string, replacements: readonly (Span & { text: string })[]): string {
  let result = "";
  let previous: (Span & { text: string }) | undefined;
  for (const next of replacements.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (next.start < 0 || next.end < next.start || next.end > text.length) {
      throw new RangeError("an edit lies outside the text");
    }
    if (previous && spansCollide(previous, next)) {
      // Two findings may ask for the very same edit.
      if (previous.start === next.start && previous.end === next.end && previous.text === next.text) continue;
      throw new RangeError("two edits overlap");
    }
    result += text.slice(previous?.end ?? 0, next.start) + next.text;
    previous = next;
  }
  return result + text.slice(previous?.end ?? 0);
}
