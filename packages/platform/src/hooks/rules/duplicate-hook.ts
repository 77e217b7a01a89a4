import { code, defineRule, groupBy, printJson } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { hookExample, pluginExample } from "../../plugins/example.ts";
import type { HookConfig } from "../gather.ts";

const group = { hooks: [{ type: "command", command: "date" }] };

export const duplicateHook = defineRule<HookConfig>({
  id: "duplicate-hook",
  aliases: ["HK-DUPLIC-01", "SA-HK-DUPLIC-01"],
  severity: "medium",
  confidence: "certain",
  why: "The second copy adds nothing, and often stands where another hook was meant to be.",
  offWhen: "Never; remove one.",
  source: DOCS.hooks,
  example: {
    bad: pluginExample({ "hooks/hooks.json": printJson({ hooks: { Stop: [group, group] } }) }),
    good: hookExample({}),
  },

  *check({ handlers, at }) {
    const alike = groupBy(handlers, ({ event, matcher, fields: { timeout, statusMessage, ...action } }) =>
      JSON.stringify([event, matcher || "*", Object.entries(action).sort()]),
    );
    for (const [first, ...copies] of alike.values()) {
      for (const { event, path, fields } of copies) {
        yield {
          at: at(path),
          subject: `${event}: ${fields.command ?? fields.type}`,
          message: `This ${code(event)} hook repeats another with the same matcher and action`,
          help: "Remove one of them.",
          related: [{ at: at(first.path), note: "the first" }],
        };
      }
    }
  },
});
