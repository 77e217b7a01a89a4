import { code, defineRule, listOf, paths } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { COMPONENT_KEYS, DEFAULT_HOOKS_FILE } from "../../facts/plugins.ts";
import type { ComponentFile } from "../../references/components.ts";
import { pluginExample } from "../example.ts";
import type { Manifest } from "../manifest.ts";

/** A plugin's folder: the input of the layout rules. */
export interface PluginLayout {
  root: string;
  files: readonly string[];
  components: readonly ComponentFile[];
  /** Its `plugin.json` and its marketplace entries. */
  manifests: readonly Manifest[];
}

const MISPLACED =
  /^(?:\.claude-plugin\/(?:(?:agents|commands|skills|hooks)\/|(?:hooks|\.mcp|\.lsp)\.json$)|hooks\.json$)/;
const command = "Ship it.\n";

export const unloadedComponent = defineRule<PluginLayout>({
  id: "unloaded-component",
  severity: "medium",
  confidence: "certain",
  why: "The files are shipped, but they lie where the host does not look, or a list in the manifest leaves them out.",
  offWhen: "The files are drafts, or are meant for another host.",
  source: DOCS.pluginManifest,
  example: {
    bad: pluginExample({ ".claude-plugin/commands/ship.md": command }),
    good: pluginExample({ "commands/ship.md": command }),
  },

  *check({ root, files, components, manifests }) {
    const declared = manifests.flatMap((manifest) => manifest.declared);
    const isDeclared = (file: string): boolean =>
      declared.some(({ path }) => path !== root && paths.isInside(path, file));
    const seen = new Set<string>();
    for (const file of files) {
      const place = MISPLACED.exec(paths.display(root, file))?.[0];
      if (!place || seen.has(place) || isDeclared(file)) continue;
      seen.add(place);
      // A manifest that strayed into `hooks/` does not move the plugin's root there.
      if (file.endsWith(`/${DEFAULT_HOOKS_FILE}`) && place === "hooks.json") continue;
      const meant = place.replace(".claude-plugin/", "").replace(/^hooks\.json/, "hooks/hooks.json");
      // With the right one beside it, this one is there for another host.
      if (files.some((other) => other.startsWith(paths.join(root, meant)))) continue;
      yield {
        at: file,
        subject: place,
        severity: "high",
        message: `The host does not look in ${code(place)}`,
        help: `Move it to ${code(meant)}.`,
      };
    }

    const own = manifests.find(({ base }) => base.length === 0);
    for (const [key, { replaces }] of COMPONENT_KEYS) {
      if (!replaces || !own?.declared.some((entry) => entry.key === key)) continue;
      const folder = paths.join(root, key);
      // A pattern, or a name without its `.md`, is a missing entry and is reported as one.
      const isMeant = (file: string): boolean =>
        declared.some(({ path }) => `${path}.md` === file || (path.includes("*") && paths.isInside(folder, path)));
      const left = components.filter(({ path }) => paths.isInside(folder, path) && !isDeclared(path) && !isMeant(path));
      // A list that leaves out only subfolders keeps pages that are no components from loading.
      if (left.every(({ kind, path }) => kind !== "skill" && paths.dirname(path) !== folder)) continue;
      const names = listOf(
        left.map(({ path }) => code(paths.display(root, path))),
        "and",
        3,
      );
      yield {
        at: own.json.keyAt([key]),
        subject: key,
        message: `${code(key)} replaces the default folder, so the host does not load ${names}`,
        help: "List those files too, or remove the key.",
        related: left.map(({ path }) => ({ at: path })),
      };
    }
  },
});
