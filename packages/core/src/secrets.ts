import { passwordArguments } from "./secret-arguments.ts";
import { namedSecrets } from "./secret-assignments.ts";
import { maskByShape, stars } from "./secret-shapes.ts";
import type { Span } from "./source-text.ts";

/** The values in a text that are secrets because of what they are the value of, in order. They may overlap. */
export function secretSpans(text: string): Span[] {
  return [...namedSecrets(text), ...passwordArguments(text)].sort((a, b) => a.start - b.start);
}

/** Replaces credentials with as many asterisks, so that columns still point at the right place. */
export function maskSecrets(text: string): string {
  const byShape = maskByShape(text);
  let masked = "";
  for (const { start, end } of secretSpans(text)) {
    // A known prefix, such as `sk-ant-`, stays readable.
    if (end <= masked.length || isMaskedAfterPrefix(byShape.slice(start, end), text.slice(start, end))) continue;
    masked += byShape.slice(masked.length, start);
    masked += stars(text.slice(masked.length, end));
  }
  return masked + byShape.slice(masked.length);
}

function isMaskedAfterPrefix(masked: string, value: string): boolean {
  return masked !== value && /^[\w-]{0,11}\*+$/.test(masked);
}

const JOINED_BEFORE = /[\w/-]$|\w\.$/;
const JOINED_AFTER = /^[\w/-]|^\.\w/;

/**
 * Replaces each key of `repeats` with its masked form, where it stands by itself. As a part of a longer name it is
 * another thing, and masking `postgres` in `postgres.yml` would give the password away.
 */
export function maskRepeats(text: string, repeats: ReadonlyMap<string, string>): string {
  let result = text;
  for (const [clear, masked] of [...repeats].sort(([a], [b]) => b.length - a.length)) {
    result = result.replaceAll(clear, (_, start: number, whole: string) => {
      const end = start + clear.length;
      const [before, after] = [whole.slice(Math.max(0, start - 2), start), whole.slice(end, end + 2)];
      return JOINED_BEFORE.test(before) || JOINED_AFTER.test(after) ? clear : masked;
    });
  }
  return result;
}
