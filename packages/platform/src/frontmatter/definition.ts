import type { ExampleCommits } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { FieldTable } from "../facts/fields.ts";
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
