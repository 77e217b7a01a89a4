import { type JsonDocument, type JsonPath, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { COMPONENT_KEYS } from "../facts/plugins.ts";
import { type Fields, fieldsOf, isMap, itemsAt, valueAt } from "./json.ts";

/** A path that a manifest gives for some of its components. */
export interface DeclaredPath {
  key: string;
  at: JsonPath;
  written: string;
  path: string;
  /** `unknown` for what git ignores, which a build may make. */
  found: "file" | "folder" | "missing" | "unknown";
}

/** A `plugin.json`, or a marketplace's entry for a plugin: the input of the manifest rules. */
export interface Manifest {
  path: string;
  json: JsonDocument;
  /** Where it is in the file; empty for a `plugin.json`. */
  base: JsonPath;
  fields: Fields;
  /** The plugin's folder, when it is here to be read. */
  root: string | undefined;
  declared: DeclaredPath[];
  /** For an entry, the plugin's own `plugin.json`. */
  own?: Manifest | undefined;
}

function pathsUnder(key: string, value: unknown, base: JsonPath): { value: unknown; path: JsonPath }[] {
  if (key !== "commands" || !isMap(value)) return itemsAt(value, [...base, key]);
  return Object.entries(value).map(([name, command]) => ({
    value: fieldsOf(command).source,
    path: [...base, key, name, "source"],
  }));
}

/** Reads the manifest at `base` in a file, and looks for each path that it names under `root`. */
export function readManifest(
  json: JsonDocument,
  base: JsonPath,
  root: string | undefined,
  workspace: Workspace,
): Manifest {
  const fields = fieldsOf(valueAt(json.value, base));
  const declared = [...COMPONENT_KEYS.keys()].flatMap((key) =>
    pathsUnder(key, fields[key], base).flatMap(({ value: written, path: at }): DeclaredPath[] => {
      if (!root || typeof written !== "string" || /^https?:/.test(written)) return [];
      const path = paths.resolve(root, written.replaceAll("\\", "/").replace(/^\$\{CLAUDE_PLUGIN_ROOT\}/, "."));
      const kind = paths.isInside(root, path) ? workspace.kindOf(path) : "other";
      const isUnknown =
        kind === "other" ||
        (!kind && (workspace.isUnknowable(path) || workspace.isIgnored(path) || workspace.isIgnored(path, true)));
      return [{ key, at, written, path, found: isUnknown ? "unknown" : (kind ?? "missing") }];
    }),
  );
  return { path: json.source.path, json, base, fields, root, declared };
}
