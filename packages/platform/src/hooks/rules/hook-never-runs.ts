import { code, defineRule, listOf } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { HOOK_EVENTS, HOOK_REQUIRED_FIELDS } from "../../facts/hooks.ts";
import { hookExample } from "../../plugins/example.ts";
import type { HookConfig } from "../gather.ts";

export const hookNeverRuns = defineRule<HookConfig>({
  id: "hook-never-runs",
  severity: "high",
  confidence: "certain",
  why: "The handler is well formed, but the host does not run it on this event or in this form.",
  offWhen: "The host has learnt the combination since the bundled facts.",
  source: DOCS.hooks,
  example: {
    bad: hookExample({ event: "Stop", matcher: "", if: "Bash(git *)" }),
    good: hookExample({ if: "Bash(git *)" }),
  },

  *check({ handlers, at, keyAt }) {
    for (const { event, path, fields, shellCommand } of handlers) {
      const { types, takesIf } = HOOK_EVENTS.get(event) ?? {};
      const type = String(fields.type);
      if (types && fields.if !== undefined && !takesIf) {
        const message = `A ${code(event)} hook with an \`if\` never runs: only tool events test it`;
        yield {
          at: keyAt([...path, "if"]),
          subject: `${event}.if`,
          message,
          help: "Remove `if`, and test in the hook.",
        };
      }
      if (types && HOOK_REQUIRED_FIELDS.has(type) && !types.some((known) => known === type)) {
        yield {
          at: at([...path, "type"]),
          subject: `${event}.${type}`,
          message: `${code(event)} does not run ${code(type)} handlers`,
          help: `Use ${listOf(types.map(code), "or")}.`,
        };
      }
      const option = /\$\{user_config\.\w+\}/.exec(shellCommand ?? "")?.[0];
      if (option) {
        const message = `The host refuses ${code(option)} in a command that a shell reads`;
        yield {
          at: at([...path, "command"]),
          subject: option,
          message,
          help: "Pass it in `args`, which no shell reads.",
        };
      }
    }
  },
});
