import { code, defineRule, type Observation, paths } from "@audit/core";
import { onePerSubject } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { hookExample } from "../../plugins/example.ts";
import type { HookConfig } from "../gather.ts";

export const missingHookScript = defineRule<HookConfig>({
  id: "missing-hook-script",
  aliases: ["HK-EXIST-01", "SA-HK-EXIST-01"],
  severity: "high",
  confidence: "certain",
  why: "The hook fails each time it fires. Unless it blocks on failure, whatever it guards goes ahead unchecked.",
  offWhen: "The script is made at install time.",
  source: DOCS.hooks,
  example: { bad: hookExample({}, {}), good: hookExample({}) },

  check: (config) => onePerSubject(faultsIn(config)),
});

function* faultsIn({ handlers, at, pluginRoot }: HookConfig): Generator<Observation> {
  for (const { event, path, scripts } of handlers) {
    for (const { variable, written, status, path: file } of scripts) {
      // A plugin's relative path may be meant for whatever project it is used in.
      if (pluginRoot && !variable) continue;
      const isOutside = variable === "CLAUDE_PLUGIN_ROOT" && !paths.isInside(pluginRoot ?? file, file);
      if (status !== "missing" && !isOutside) continue;
      const state = isOutside ? "lies outside the plugin and is not installed with it" : "does not exist";
      yield {
        at: at([...path, "command"]),
        subject: written,
        message: `The ${code(event)} hook runs ${code(written)}, which ${state}`,
        help: isOutside ? "Move the script into the plugin." : "Add the script, correct the path, or remove the hook.",
      };
    }
  }
}
