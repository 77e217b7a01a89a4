import { code, defineRule, replace } from "@audit/core";
import { DOCS } from "@audit/platform";
import type { Import } from "../imports.ts";

const steps = { "docs/steps.md": "# Steps\n" };

export const disabledImport = defineRule<Import>({
  id: "disabled-import",
  severity: "high",
  confidence: "certain",
  why: "The loader takes everything up to the next space for the path, finds no such file, and says nothing.",
  offWhen: "The file is only mentioned, and should not load. Backticks say so more plainly.",
  source: DOCS.memory,
  example: {
    bad: [{ ...steps, "CLAUDE.md": "Read @docs/steps.md, then build.\n" }],
    good: [{ ...steps, "CLAUDE.md": "Read @docs/steps.md and then build.\n" }],
  },

  *check({ document, start, end, spoiled }) {
    if (!spoiled) return;
    const { cause, path, span } = spoiled;
    const marks = document.slice(span);
    const escaped = path.replaceAll(" ", "\\ ");
    const gap = /\S/.test(document.text[span.end] ?? "") ? " " : "";
    const [reason, help, text] = {
      punctuation: [`the loader reads ${code(marks)} as part of the path`, "Put a space after the path.", ` ${marks}`],
      quotes: ["the loader does not read quoted paths", `Write ${code(`@${escaped}`)}.`, escaped + gap],
      space: ["the loader stops at the space", `Write ${code(`@${escaped}`)}.`, escaped + gap],
    }[cause] as [string, string, string];
    yield {
      at: document.at({ start, end: Math.max(end, span.end) }),
      subject: path,
      message: `${code(path)} exists but is not imported: ${reason}`,
      help,
      fix: { safety: "safe", title: `Make the import of ${path} load`, edits: [replace(document.at(span), text)] },
    };
  },
});
