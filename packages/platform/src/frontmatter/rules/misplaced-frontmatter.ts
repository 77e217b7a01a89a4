import { defineRule, type Fix, replace } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import { DOCS } from "../../facts/docs.ts";
import { safeUnless } from "../../safety.ts";
import { type Definition, skillExample } from "../definition.ts";
import { doubtAboutEnabling } from "../fixes.ts";
import { LoadedFrontmatter } from "../read.ts";

/** Frontmatter that comes later than this is more likely an example in the text. */
const SEARCHED = 1500;
const OPENING = /^([ \t]*)---[ \t]*(?:\r\n?|\n)\s*([\w-]+):/m;

export const misplacedFrontmatter = defineRule<Definition>({
  id: "misplaced-frontmatter",
  severity: "high",
  confidence: "certain",
  why: "Frontmatter counts only between two `---` lines at the very top. Anywhere else it is body text, and no field applies.",
  offWhen: "A build step moves the frontmatter into place.",
  source: DOCS.skills,
  example: {
    bad: [{ ".claude/skills/notes/SKILL.md": "\n---\ndescription: Drafts the changelogs.\n---\n\nList each merge.\n" }],
    good: skillExample(""),
  },

  *check({ document, fields }) {
    const match = document.frontmatter ? null : OPENING.exec(document.text.slice(0, SEARCHED));
    if (!match || !Object.hasOwn(fields, match[2] ?? "")) return;
    const start = match.index + (match[1]?.length ?? 0);
    const at = document.at({ start, end: start + 3 });
    if (start === 0) {
      const message = "The frontmatter is never closed, so the host reads it as body text";
      yield { at, subject: "---", message, help: "End the frontmatter with a line that holds only `---`." };
      return;
    }

    const before = document.text.slice(0, start);
    const isBlank = /^\s*$/.test(before);
    // Only a title or a comment may come first; after prose or a fence, the block is being shown, not declared.
    if (!/^\s*(?:#[^\r\n]*\s*)?$/.test(before.replace(/<!--[\s\S]*?-->/g, ""))) return;
    yield {
      at,
      subject: "---",
      message: "The frontmatter does not start the file, so the host reads it as body text",
      help: "Make `---` the very first line.",
      fix: isBlank && !match[1] ? movingUp(document, start) : undefined,
    };
  },
});

function movingUp(document: MarkdownDocument, start: number): Fix | undefined {
  const moved = new MarkdownDocument(document.path, document.text.slice(start));
  if (!moved.frontmatter) return undefined;
  return {
    ...safeUnless(doubtAboutEnabling(new LoadedFrontmatter(moved).entries)),
    title: "Remove the blank lines above it",
    edits: [replace(document.at({ start: 0, end: start }), "")],
  };
}
