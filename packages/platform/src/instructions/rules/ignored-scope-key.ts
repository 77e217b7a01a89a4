import { code, defineRule, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import type { ScopedRule } from "../globs.ts";

const OTHER_SPELLINGS = ["globs", "glob", "path", "applyTo"];

const scopedBy = (key: string) => [
  { ".claude/rules/api.md": `---\n${key}: "api/**"\n---\n\nValidate every input.\n`, "api/users.ts": "" },
];

export const ignoredScopeKey = defineRule<ScopedRule>({
  id: "ignored-scope-key",
  severity: "medium",
  confidence: "certain",
  why: "Claude Code scopes a rule by `paths` alone. With another host's key, the rule loads in every session.",
  offWhen: "The file is shared with Cursor, and is meant to load always in Claude Code.",
  source: DOCS.memory,
  example: { bad: scopedBy("globs"), good: scopedBy("paths") },

  *check({ kind, document, frontmatter: { entries } }) {
    if (
      kind !== "claude-rule" ||
      entries.some(({ key, firstLine }) => key === "paths" || (key === "alwaysApply" && firstLine === "true"))
    )
      return;
    const entry = entries.find(
      ({ key, valueSpan }) => OTHER_SPELLINGS.includes(key) && /\w/.test(document.slice(valueSpan)),
    );
    if (!entry) return;
    const at = document.at(entry.keySpan);
    yield {
      at,
      subject: entry.key,
      message: `Claude Code ignores ${code(entry.key)}, so this rule always loads; the key that it reads is \`paths\``,
      help: "Rename it to `paths`.",
      fix: {
        safety: "unsafe",
        title: `Rename ${entry.key} to paths`,
        warning: "The rule will then load only for matching files.",
        edits: [replace(at, "paths")],
      },
    };
  },
});
