import { defineRule } from "@audit/core";
import type { ZodType } from "zod";
import { DOCS } from "../../facts/docs.ts";
import { pluginExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";
import { manifestSchema, misfits } from "../schemas.ts";

let schema: ZodType | undefined;

export const invalidManifest = defineRule<Manifest>({
  id: "invalid-manifest",
  severity: "high",
  confidence: "certain",
  why: "The host validates a manifest before it loads anything, so one wrong value turns off the whole plugin.",
  offWhen: "The manifest is a template that is filled in before use.",
  source: DOCS.pluginManifest,
  example: { bad: pluginExample({}, { author: "Example" }), good: pluginExample({}, { author: { name: "Example" } }) },

  check({ json, base }) {
    schema ??= manifestSchema();
    return misfits(schema, json, base, "the plugin does not load");
  },
});
