import { code, defineRule } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { marketplaceExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

export const versionMismatch = defineRule<Manifest>({
  id: "version-mismatch",
  aliases: ["RC-VERSION-01", "SA-RC-VERSION-01"],
  severity: "high",
  confidence: "certain",
  why: "The host goes by the version in `plugin.json`, so the marketplace advertises one that nobody gets.",
  offWhen: "A release step sets the marketplace's version.",
  source: DOCS.marketplace,
  example: { bad: marketplaceExample({ version: "1.1.0" }), good: marketplaceExample({ version: "1.2.0" }) },

  *check({ json, base, fields, own }) {
    const [listed, actual] = [fields.version, own?.fields.version];
    if (!own || typeof listed !== "string" || typeof actual !== "string" || listed === actual) return;
    // An entry that is ahead may be the release that the manifest forgot.
    const numbers = (version: string): number[] => (version.match(/\d+/g) ?? []).map(Number);
    const step =
      numbers(actual)
        .map((part, index) => part - (numbers(listed)[index] ?? 0))
        .find(Boolean) ?? 0;
    yield {
      at: json.at([...base, "version"]),
      subject: `${fields.name}@${listed}`,
      message: `The marketplace lists ${code(String(fields.name))} at ${listed}, but its \`plugin.json\` is at ${actual}`,
      help:
        step > 0
          ? `Write ${actual}, or leave the version to \`plugin.json\`.`
          : "Make the two agree; `plugin.json` is what the host goes by.",
      related: [{ at: own.json.at(["version"]) }],
      fix: {
        safety: "unsafe",
        warning: `Check that ${actual} is the version to publish, and that it is not plugin.json which is wrong.`,
        title: `List version ${actual}`,
        edits: [json.set([...base, "version"], actual)],
      },
    };
  },
});
