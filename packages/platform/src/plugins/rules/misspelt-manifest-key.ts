import { code, defineRule, nearMiss, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { COMPONENT_KEYS, DESCRIPTIVE_KEYS, ENTRY_KEYS, MANIFEST_KEYS } from "../../facts/plugins.ts";
import { addsPrefix, doubtAboutName, safeUnless } from "../../safety.ts";
import { pluginExample } from "../example.ts";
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
      const isOtherWord = key === `${meant}s` || meant === `${key}s` || addsPrefix(key, meant);
      const at = json.keyAt([...base, key]);
      const warning = DESCRIPTIVE_KEYS.includes(meant)
        ? doubtAboutName(key, meant)
        : `This puts ${meant} in force. Check what that installs, runs or loads.`;
      yield {
        at,
        subject: key,
        ...(!COMPONENT_KEYS.has(meant) &&
          !/^(?:version|userConfig|dependencies|strict)$/.test(meant) && { severity: "low" }),
        message: `The host ignores ${code(key)}; the key that it reads is ${code(meant)}`,
        help: isOtherWord
          ? `If ${code(meant)} is what you mean, write that key and check its value.`
          : `Rename it to ${code(meant)}.`,
        fix: isOtherWord
          ? undefined
          : { ...safeUnless(warning), title: `Rename ${key} to ${meant}`, edits: [replace(at, JSON.stringify(meant))] },
      };
    }
  },
});
