import { commandsOf } from "@audit/code";
import { applyReplacements, code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { hookExample } from "../../plugins/example.ts";
import { safeUnless } from "../../safety.ts";
import type { HookConfig } from "../gather.ts";

const PATH_VARIABLE =
  /\$\{CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)\}|\$CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)\b/;
const QUOTED_OR_VARIABLE = new RegExp(String.raw`"(?:[^"\\]|\\.)*"|'[^']*'|\\.|(${PATH_VARIABLE.source})`, "gs");
/** Quotes follow other rules in a here-document, inside backticks, and in a substitution that is itself in quotes. */
const NESTED = /<<|`|"[^"]*\$\(/;

/** Quotes would switch off a glob, braces or a tilde, so only a plain path goes inside them with its variable. */
function withQuotes(word: string): string {
  if (/^[\w./=:@+-]*$/.test(word.replace(PATH_VARIABLE, ""))) return `"${word}"`;
  return word.replace(QUOTED_OR_VARIABLE, (text, variable) => (variable ? `"${text}"` : text));
}

export const unquotedHookPath = defineRule<HookConfig>({
  id: "unquoted-hook-path",
  severity: "medium",
  confidence: "certain",
  why: "The shell splits the path at a space, so the hook fails for anyone whose home or project folder has one.",
  offWhen: "No machine that runs the hook has a space in that path.",
  source: DOCS.hooks,
  example: { bad: hookExample({ command: "sh ${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh" }), good: hookExample({}) },

  // One finding for a file: it is one habit, and one fix.
  *check({ handlers, at, setting }) {
    const faulty = handlers.flatMap(({ path, fields, shellCommand = "" }) => {
      // PowerShell splits no variable, and would print a quoted path instead of running it.
      if (fields.shell === "powershell") return [];
      const words = commandsOf(shellCommand).flatMap(({ words: command }) =>
        command.filter(({ unquoted }) => PATH_VARIABLE.test(unquoted)),
      );
      const edits = words.map((word) => ({ ...word, text: withQuotes(shellCommand.slice(word.start, word.end)) }));
      const quoted = applyReplacements(shellCommand, edits);
      return words[0]
        ? [
            {
              path: [...path, "command"],
              variable: PATH_VARIABLE.exec(words[0].unquoted)?.[0] ?? "",
              quoted,
              isNested: NESTED.test(shellCommand),
            },
          ]
        : [];
    });
    const [first, ...others] = faulty;
    if (!first) return;
    const edits = faulty.flatMap(({ path, quoted }) => setting(path, quoted, "", undefined)?.edits ?? []);
    const warning = faulty.some(({ isNested }) => isNested)
      ? "A command holds another, or a here-document. Check that the new quotes are read as quotes."
      : undefined;
    yield {
      at: at(first.path),
      subject: first.variable,
      message: `${code(first.variable)} is not quoted${others.length > 0 ? ` in ${faulty.length} commands` : ""}, so a path with a space breaks the hook`,
      help: `Put the path in double quotes: ${code(first.quoted)}.`,
      related: others.map(({ path }) => ({ at: at(path) })),
      fix: edits.length > 0 ? { ...safeUnless(warning), title: "Quote the paths", edits } : undefined,
    };
  },
});
