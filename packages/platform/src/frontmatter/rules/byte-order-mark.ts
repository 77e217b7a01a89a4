import { defineRule, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { safeUnless } from "../../safety.ts";
import { type Definition, skillExample } from "../definition.ts";
import { doubtAboutEnabling } from "../fixes.ts";

export const byteOrderMark = defineRule<Definition>({
  id: "byte-order-mark",
  severity: "medium",
  confidence: "certain",
  profile: "portable",
  why: "Codex, and Claude Code before 2.1.239, skip a file that starts with one, and blame its frontmatter.",
  offWhen: "The file is used only with a current Claude Code.",
  source: DOCS.changelog,
  example: {
    bad: [{ ".claude/skills/notes/SKILL.md": "\ufeff---\nname: notes\ndescription: Drafts the changelogs.\n---\n" }],
    good: skillExample(""),
  },

  *check({ document, frontmatter }) {
    if (!document.hasBom) return;
    const edit = { ...replace(document.at({ start: 0, end: 0 }), ""), dropBom: true };
    yield {
      at: document.line(1),
      subject: "BOM",
      message: "The file starts with a byte-order mark, for which Codex and Claude Code before 2.1.239 skip it",
      help: "Save it as UTF-8 without a BOM.",
      fix: {
        ...safeUnless(doubtAboutEnabling(frontmatter.entries)),
        title: "Save as UTF-8 without a BOM",
        edits: [edit],
      },
    };
  },
});
