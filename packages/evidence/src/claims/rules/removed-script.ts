import { afterChange, staleRule } from "./stale-rule.ts";

export const removedScript = staleRule({
  id: "removed-script",
  severity: "high",
  confidence: "certain",
  why: "An agent runs the command, sees it fail, and guesses at another or skips the step.",
  offWhen: "The command is run in another repository.",
  help: "Give the command that does this now, or remove the step.",
  example: afterChange(
    { Makefile: "seed:\n\t./seed\n" },
    { Makefile: "fixtures:\n\t./seed\n" },
    "Run `make seed` first.",
    "Run `make fixtures` first.",
  ),
});
