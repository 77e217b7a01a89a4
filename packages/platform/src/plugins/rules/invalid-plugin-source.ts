import { code, defineRule, listOf, type Observation } from "@audit/core";
import { onePerHabit } from "../../as-one.ts";
import { DOCS } from "../../facts/docs.ts";
import { PLUGIN_SOURCE_FIELDS } from "../../facts/plugins.ts";
import { safeUnless } from "../../safety.ts";
import { marketplaceExample } from "../example.ts";
import { fieldsOf } from "../json.ts";
import type { Marketplace, MarketplaceEntry } from "../marketplace.ts";

interface Fault {
  problem: string;
  help: string;
  key?: string;
  meant?: string;
}

export const invalidPluginSource = defineRule<Marketplace>({
  id: "invalid-plugin-source",
  severity: "high",
  confidence: "certain",
  why: "The plugin is listed, but installing it fails.",
  offWhen: "The plugin's folder is made before the marketplace is published.",
  source: DOCS.marketplace,
  example: { bad: marketplaceExample({ source: "./plugins/kit" }), good: marketplaceExample({}) },

  check({ json, entries, pluginRoot }) {
    const observed = entries.flatMap((entry): Observation[] => {
      const { name = "", source } = entry.fields;
      const fault = typeof source === "string" ? localFault(source, entry, pluginRoot) : remoteFault(source);
      if (!fault) return [];
      const { problem, help, key, meant } = fault;
      const warning =
        entry.state === "present" ? undefined : "The folder could not be read. Check that it holds the plugin.";
      const at = [...entry.at, "source", ...(key ? [key] : [])];
      return [
        {
          at: json.at(at),
          subject: String(name),
          message: `The source of ${name ? code(String(name)) : "an entry"} ${problem}`,
          help,
          fix: meant ? { ...safeUnless(warning), title: `Write ${meant}`, edits: [json.set(at, meant)] } : undefined,
        },
      ];
    });
    return onePerHabit(observed, ({ fix, help }) => (fix ? "" : help));
  },
});

function localFault(source: string, { state }: MarketplaceEntry, pluginRoot: string | undefined): Fault | undefined {
  const is = `is ${code(source)}`;
  if (state === "remote")
    return { problem: `${is}, but a string must be a local path`, help: 'Write `{ "source": "url", "url": … }`.' };
  if (state === "outside" || source.split("/").includes(".."))
    return {
      problem: `${is}, but \`..\` and absolute paths are not allowed`,
      help: "Keep the plugin inside the marketplace's folder.",
    };
  if (state === "missing") {
    const aside = pluginRoot && source.startsWith("./") ? " Only a name without `./` starts from `pluginRoot`." : "";
    return { problem: `${is}, which does not exist`, help: `Correct the path, or remove the entry.${aside}` };
  }
  if (/^\.(?:\/|$)/.test(source) || pluginRoot) return undefined;
  const meant = `./${source.replaceAll("\\", "/").replace(/^\.\//, "")}`;
  return { problem: `${is}, which does not start with \`./\``, help: `Write ${code(meant)}.`, meant };
}

function remoteFault(source: unknown): Fault | undefined {
  if (source === undefined) return { problem: "is missing", help: "Add `source`." };
  const fields = fieldsOf(source);
  const required = PLUGIN_SOURCE_FIELDS.get(String(fields.source));
  const kinds = listOf([...PLUGIN_SOURCE_FIELDS.keys()].map(code), "or");
  if (!required)
    return { problem: "is of no kind that the host knows", help: `Set its \`source\` to ${kinds}.`, key: "source" };
  const lacking = required.filter((key) => typeof fields[key] !== "string");
  if (lacking.length > 0) return { problem: `has no ${listOf(lacking.map(code), "or")}`, help: "Add it." };
  return fields.sha === undefined || /^[\da-f]{40}$/.test(String(fields.sha))
    ? undefined
    : {
        problem: "is pinned to something other than a full commit id",
        help: "Give 40 lowercase hex digits, or use `ref`.",
        key: "sha",
      };
}
