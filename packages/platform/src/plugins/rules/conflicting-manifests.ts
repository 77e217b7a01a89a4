import { code, defineRule, listOf } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { COMPONENT_KEYS } from "../../facts/plugins.ts";
import { marketplaceExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

const listing = (strict: boolean) =>
  marketplaceExample({ strict, commands: ["./extra/ship.md"] }, { "extra/ship.md": "Ship it.\n" });

export const conflictingManifests = defineRule<Manifest>({
  id: "conflicting-manifests",
  severity: "high",
  confidence: "certain",
  why: "With `strict: false` the entry is the whole manifest. If it lists components and the plugin has its own, the plugin fails to load.",
  offWhen: "The `plugin.json` is left out of what is published.",
  source: DOCS.marketplace,
  example: { bad: listing(false), good: listing(true) },

  *check({ json, base, fields, own }) {
    const keys = [...COMPONENT_KEYS.keys()].filter((key) => key in fields);
    if (!own || fields.strict !== false || keys.length === 0) return;
    yield {
      at: json.at([...base, "strict"]),
      subject: String(fields.name),
      message: `${code(String(fields.name))} has a \`plugin.json\`, so \`strict: false\` with ${listOf(keys.map(code))} stops it from loading`,
      help: "Remove `strict`, or the plugin's own manifest.",
      related: [{ at: own.path }],
    };
  },
});
