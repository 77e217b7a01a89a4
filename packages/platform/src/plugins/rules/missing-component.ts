import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { pluginExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

const manifest = { commands: ["./extra/ship.md"] };

export const missingComponent = defineRule<Manifest>({
  id: "missing-component",
  severity: "high",
  confidence: "certain",
  why: "The host reports an error for the plugin, and what the manifest promises is not there.",
  offWhen: "The files are made before the plugin is published.",
  source: DOCS.pluginManifest,
  example: { bad: pluginExample({}, manifest), good: pluginExample({ "extra/ship.md": "Ship it.\n" }, manifest) },

  *check({ json, declared }) {
    for (const { key, at, written, found } of declared) {
      if (found !== "missing") continue;
      yield {
        at: json.at(at),
        subject: written,
        message: `${code(key)} lists ${code(written)}, which does not exist`,
        help: "Correct the path, or remove it from the list.",
      };
    }
  },
});
