import { code, defineRule, paths } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { DEFAULT_HOOKS_FILE } from "../../facts/plugins.ts";
import { pluginExample } from "../example.ts";
import { removal } from "../json.ts";
import type { Manifest } from "../manifest.ts";

const files = { [DEFAULT_HOOKS_FILE]: '{ "hooks": {} }\n' };

export const hooksLoadedTwice = defineRule<Manifest>({
  id: "hooks-loaded-twice",
  severity: "high",
  confidence: "certain",
  why: "The host loads `hooks/hooks.json` by itself, and reports a duplicate when the manifest names it again.",
  offWhen: "The manifest is for a host that does not load that file by itself.",
  source: DOCS.pluginManifest,
  example: { bad: pluginExample(files, { hooks: "./hooks/hooks.json" }), good: pluginExample(files) },

  *check({ json, base, root = "", fields, declared }) {
    for (const { key, at, written, path, found } of base.length === 0 ? declared : []) {
      if (key !== "hooks" || found !== "file" || path !== paths.join(root, DEFAULT_HOOKS_FILE)) continue;
      const hasOthers = Array.isArray(fields.hooks) && fields.hooks.length > 1;
      yield {
        at: json.at(at),
        subject: written,
        message: `The host loads ${code(DEFAULT_HOOKS_FILE)} by itself, so naming it here loads it twice`,
        help: "Remove it from the manifest.",
        fix: { safety: "safe", title: `Remove ${written}`, edits: [removal(json, hasOthers ? at : ["hooks"])] },
      };
    }
  },
});
