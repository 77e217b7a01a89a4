// What the fixes to frontmatter have in common.
import { type Fix, listOf, replace } from "@audit/core";
import { EMPOWERING_FIELDS } from "../facts/fields.ts";
import { safeUnless } from "../safety.ts";
import type { Definition } from "./definition.ts";
import type { Entry } from "./entries.ts";

/** What to check before a fix puts keys in force that a host has ignored so far. */
export function doubtAboutEnabling(entries: readonly Pick<Entry, "key">[]): string | undefined {
  const keys = EMPOWERING_FIELDS.filter((field) => entries.some(({ key }) => key === field));
  return keys.length > 0 ? `This puts ${listOf(keys)} in force. Check what that allows, runs or loads.` : undefined;
}

/** Puts a one-line value in quotes, so that every parser reads all of it as text. */
export function quoting({ document, fields }: Definition, entry: Entry, warning: string | undefined): Fix | undefined {
  if (entry.isMultiline) return undefined;
  const value = entry.firstLine;
  const quoted = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
  return {
    ...safeUnless(warning ?? doubtAboutQuoting(value, fields[entry.key]?.type === "text")),
    title: `Quote the value of ${entry.key}`,
    edits: [replace(document.at(entry.valueSpan), quoted)],
  };
}

function doubtAboutQuoting(value: string, isText: boolean): string | undefined {
  if (/^["']/.test(value)) return "The value's own quotes become part of its text. Check that they belong there.";
  if (!isText && /^[[{]/.test(value)) return "The brackets become text. If a list is meant, quote each item instead.";
  // `#ops` inside a sentence is a word. With a space after it, or set apart from a finished value, it may be a comment.
  return /\s#+(?:\s|$)|(?:^|[\s.!?\]]\s)#/.test(value)
    ? "What follows the # becomes part of the value. Check that it is not a comment."
    : undefined;
}
