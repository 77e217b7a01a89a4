import { code, defineRule, nearMiss } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { COMPONENT_KEYS, ENTRY_KEYS, MANIFEST_KEYS } from "../../facts/plugins.ts";
import { pluginExample } from "../example.ts";
import { keyRenaming } from "../json.ts";
import type { Manifest } from "../manifest.ts";

const KNOWN = [...MANIFEST_KEYS, ...ENTRY_KEYS];

export const misspeltManifestKey = defineRule<Manifest>({
  id: "misspelt-manifest-key",
  severity: "medium",
  confidence: "certain",
  why: "The host strips a key that it does not know, so whatever the key declares is not loaded.",
  offWhen: "Another tool reads the key under this spelling.",
  source: DOCS.pluginManifest,
  example: { bad: pluginExample({}, { mcp_servers: {} }), good: pluginExample({}, { mcpServers: {} }) },

  *check({ json, base, fields }) {
    for (const key of Object.keys(fields).filter((key) => !KNOWN.includes(key))) {
      const meant = nearMiss(key, KNOWN);
      if (!meant || meant in fields) continue;
      // `authors` or `command` is another word, whose value may well have another shape.
      const isOtherWord = key === `${meant}s` || meant === `${key}s`;
      yield {
        at: json.keyAt([...base, key]),
        subject: key,
        ...(!COMPONENT_KEYS.has(meant) &&
          !/^(?:version|userConfig|dependencies|strict)$/.test(meant) && { severity: "low" }),
        message: `The host ignores ${code(key)}; the key that it reads is ${code(meant)}`,
        help: `Rename it to ${code(meant)}.`,
        fix: isOtherWord ? undefined : keyRenaming(json, [...base, key], meant),
      };
    }
  },
});
