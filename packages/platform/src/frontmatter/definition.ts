import { type ExampleCommits, type Fix, replace } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { FieldTable } from "../facts/fields.ts";
import type { Entry } from "./entries.ts";
import type { LoadedFrontmatter } from "./read.ts";

/** A Markdown file whose frontmatter a host reads: the input of the frontmatter rules. */
export interface Definition {
  kind: "skill" | "command" | "agent" | "rule" | "memory";
  document: MarkdownDocument;
  frontmatter: LoadedFrontmatter;
  fields: FieldTable;
  now: Date;
  /** Whether fresher documentation than the bundled facts knows a name. */
  isDocumented?(name: string): boolean;
}

/** Puts a one-line value in quotes, so that every parser reads all of it as text. */
export function quoting(document: MarkdownDocument, entry: Entry, safety: Fix["safety"] = "safe"): Fix | undefined {
  if (entry.isMultiline) return undefined;
  const value = entry.firstLine;
  const quoted = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
  return { safety, title: `Quote the value of ${entry.key}`, edits: [replace(document.at(entry.valueSpan), quoted)] };
}

/** A one-commit project with one skill, for a rule's example. */
export function skillExample(
  frontmatter: string,
  body = "List each merge.",
  files: Record<string, string> = {},
): ExampleCommits {
  const described = /^description:/m.test(frontmatter) ? "" : "description: Drafts the changelogs.\n";
  const text = `---\nname: notes\n${described}${frontmatter && `${frontmatter}\n`}---\n\n${body}\n`;
  return [{ ".claude/skills/notes/SKILL.md": text, ...files }];
}
