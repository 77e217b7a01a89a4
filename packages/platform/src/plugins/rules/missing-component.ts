import { code, defineRule, groupBy } from "@audit/core";
import { asOne } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { pluginExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

/** So many dead paths in one list have one cause, such as a folder that moved. */
const FEWEST_FOR_ONE_CAUSE = 4;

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
    const missing = declared.filter(({ found }) => found === "missing");
    for (const [key, listed] of groupBy(missing, ({ key }) => key)) {
      const observations = listed.map(({ at, written }) => ({
        at: json.at(at),
        subject: written,
        message: `${code(key)} lists ${code(written)}, which does not exist`,
        help: "Correct the path, or remove it from the list.",
      }));
      yield* listed.length >= FEWEST_FOR_ONE_CAUSE ? asOne(observations) : observations;
    }
  },
});
