import { code, defineRule, groupBy, paths } from "@audit/core";
import { settingOf } from "../context.ts";
import type { LinkedDocument } from "../gather.ts";

const SCRIPT = /\.(?:sh|bash|zsh|py|rb|pl|[cm]?js|ts)$/;
/** The start of a command, then perhaps a quote and a variable. */
const COMMAND_START = /(?:^\s*(?:\$ )?|`|&& |\$\()"?(?:\$\{?\w+\}?"?\/|\{baseDir\}\/)?$/;

const running = (command: string) => [
  {
    ".claude/skills/notes/SKILL.md": `---\ndescription: Drafts the changelogs.\n---\n\nRun \`${command} --all\`.\n`,
    ".claude/skills/notes/scripts/notes.sh": "#!/bin/sh\n",
  },
];

export const scriptNotExecutable = defineRule<LinkedDocument>({
  id: "script-not-executable",
  severity: "medium",
  confidence: "certain",
  why: 'The command as written fails with "permission denied".',
  offWhen: "The files are on a file system that has no execute permission.",
  example: { bad: running("./scripts/notes.sh"), good: running("sh scripts/notes.sh") },

  *check({ document, pointers, hasModes }) {
    if (!hasModes || pointers.length === 0) return;
    const runs = pointers.filter(({ kind, path, span, target }) => {
      if (kind !== "bundled" || target.status !== "found" || !SCRIPT.test(path) || !target.mode || target.mode & 0o111)
        return false;
      // A template is copied and adapted before it is run.
      if (/^(?:\.\/)?templates\//.test(path)) return false;
      const before = document.text.slice(document.line(document.position(span.start).line).start, span.start);
      const after = document.text.slice(span.end, span.end + 8);
      const isOnlyNamed = after.startsWith("`") && !/!`[^`]*$/.test(before) && !path.endsWith("sh");
      if (isOnlyNamed || !COMMAND_START.test(before)) return false;
      const setting = settingOf(document, span);
      // A code span that opened on the line above has its program there.
      if (setting === "code span" && !before.includes("`")) return false;
      if (setting === "shell") {
        const previous = document.lineText(document.position(span.start).line - 1);
        const block = document.blockAt(span.start);
        // A fence with no language is as often a listing of files.
        return (
          !previous.endsWith("\\") &&
          ((block?.type === "code" && block.fence?.info !== "") || /^"? +[-<"$]\S/.test(after))
        );
      }
      // A name in backticks is only a name, unless the host runs it, or the text says to. An agent supplies `python` itself.
      const isOrdered = /\b(?:run|execute|call|invoke)\W{0,3}`[^`]*$/i.test(before);
      const hasArguments = /^"? +[^\s`]/.test(after);
      const isCommand = hasArguments
        ? (isOrdered && path.endsWith("sh")) || path.startsWith("./") || before.endsWith("/")
        : isOrdered && path.endsWith("sh");
      return setting === "code span" && (isCommand || /!`[^`]*$/.test(before));
    });
    if (runs.length === 0 || /\bchmod\b/.test(document.text)) return;

    for (const [{ span, path, target }, ...others] of groupBy(runs, (run) => run.target.path).values()) {
      yield {
        at: document.at(span),
        subject: path,
        message: `${code(path)} is run directly, but is not executable`,
        help: `Run ${code(`chmod +x ${paths.basename(target.path)}`)} and commit the mode, or name its interpreter in the command.`,
        related: others.map((other) => ({ at: document.at(other.span) })),
      };
    }
  },
});
