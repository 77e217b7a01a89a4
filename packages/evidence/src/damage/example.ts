import type { ExampleCommits } from "@audit/core";

/** A one-commit project whose one skill has this body. */
export function withBody(body: string): ExampleCommits {
  return [{ ".claude/skills/notes/SKILL.md": `---\ndescription: Drafts the changelogs.\n---\n\n${body}\n` }];
}
