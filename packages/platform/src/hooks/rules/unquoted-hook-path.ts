import { applyReplacements, code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { hookExample } from "../../plugins/example.ts";
import type { HookConfig } from "../gather.ts";
import { commandsOf } from "../shell.ts";

const PATH_VARIABLE =
  /\$\{CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)\}|\$CLAUDE_(?:PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)\b/;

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
    const faulty = handlers.flatMap(({ path, shellCommand = "" }) => {
      const words = commandsOf(shellCommand).flatMap((command) =>
        command.filter(({ unquoted }) => PATH_VARIABLE.test(unquoted)),
      );
      const edits = words.map((word) => {
        const raw = shellCommand.slice(word.start, word.end);
        // Quoting a glob would stop it from expanding, so there only the variable gets quotes.
        return { ...word, text: /[*?[\\"']/.test(raw) ? raw.replace(PATH_VARIABLE, '"$&"') : `"${raw}"` };
      });
      const quoted = applyReplacements(shellCommand, edits);
      return words[0]
        ? [{ path: [...path, "command"], variable: PATH_VARIABLE.exec(words[0].unquoted)?.[0] ?? "", quoted }]
        : [];
    });
    const [first, ...others] = faulty;
    if (!first) return;
    const edits = faulty.flatMap(({ path, quoted }) => setting(path, quoted, "")?.edits ?? []);
    yield {
      at: at(first.path),
      subject: first.variable,
      message: `${code(first.variable)} is not quoted${others.length > 0 ? ` in ${faulty.length} commands` : ""}, so a path with a space breaks the hook`,
      help: `Put the path in double quotes: ${code(first.quoted)}.`,
      related: others.map(({ path }) => ({ at: at(path) })),
      fix: edits.length > 0 ? { safety: "safe", title: "Quote the paths", edits } : undefined,
    };
  },
});
