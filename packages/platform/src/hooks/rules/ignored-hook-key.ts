import { code, defineRule, nearMiss } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { HOOK_FIELDS, HOOK_REQUIRED_FIELDS } from "../../facts/hooks.ts";
import { hookExample } from "../../plugins/example.ts";
import { fieldsOf } from "../../plugins/json.ts";
import { type HookConfig, isFlat } from "../gather.ts";

export const ignoredHookKey = defineRule<HookConfig>({
  id: "ignored-hook-key",
  severity: "medium",
  confidence: "certain",
  why: "The host drops a key that is misspelt or on the wrong level, so a filter or a limit is not in force.",
  offWhen: "Another tool reads the key there.",
  source: DOCS.hooks,
  example: { bad: hookExample({ timout: 5 }), good: hookExample({ timeout: 5 }) },

  *check({ groups, handlers, keyAt }) {
    const levels = [
      ...groups
        .filter(({ value }) => !isFlat(value))
        .map(({ path, value }) => ({ path, fields: fieldsOf(value), isGroup: true })),
      ...handlers
        .filter(({ path }) => path.includes("hooks"))
        .map(({ path, fields }) => ({ path, fields, isGroup: false })),
    ];
    for (const { path, fields, isGroup } of levels) {
      const own = isGroup ? ["matcher", "hooks"] : HOOK_FIELDS;
      for (const key of Object.keys(fields).filter((key) => !own.includes(key))) {
        const meant = nearMiss(key, own);
        const isMisplaced = (isGroup ? ["timeout", "if", "async"] : ["matcher"]).includes(key);
        // A misspelt key that is required is reported as missing.
        const isReported = meant === "hooks" || HOOK_REQUIRED_FIELDS.get(String(fields.type))?.includes(meant ?? "");
        if (!isMisplaced && (!meant || meant in fields || isReported)) continue;
        yield {
          at: keyAt([...path, key]),
          subject: key,
          message: `The host ignores ${code(key)} on a ${isGroup ? "group of hooks" : "handler"}`,
          help: meant
            ? `Rename it to ${code(meant)}.`
            : `Move it ${isGroup ? "into each handler" : "beside the `hooks` list"}.`,
        };
      }
    }
  },
});
