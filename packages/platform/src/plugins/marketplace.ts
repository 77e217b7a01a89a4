import { type JsonDocument, type JsonPath, paths } from "@audit/core";
import type { Workspace } from "@audit/repo";
import { type Fields, fieldsOf } from "./json.ts";

export interface MarketplaceEntry {
  at: JsonPath;
  fields: Fields;
  /** Where a local source leads. */
  folder: string | undefined;
  /** `opaque` is an empty folder, which is how a submodule looks until it is checked out. */
  state: "present" | "missing" | "outside" | "opaque" | "remote";
}

/** The input of the marketplace rules. */
export interface Marketplace {
  path: string;
  json: JsonDocument;
  root: string;
  /** The folder that bare names start from, as written. */
  pluginRoot: string | undefined;
  entries: MarketplaceEntry[];
}

/** Reads a `.claude-plugin/marketplace.json`, and finds the folder of each local plugin. */
export function readMarketplace(json: JsonDocument, workspace: Workspace): Marketplace {
  const { path } = json.source;
  const root = paths.dirname(paths.dirname(path));
  const { plugins, metadata } = fieldsOf(json.value);
  const written = fieldsOf(metadata).pluginRoot;
  const pluginRoot = typeof written === "string" ? written : undefined;

  const entries = (Array.isArray(plugins) ? plugins : []).map((value, index): MarketplaceEntry => {
    const entry = { at: ["plugins", index], fields: fieldsOf(value) };
    const { source } = entry.fields;
    if (typeof source !== "string" || /^[a-z]+:|^git@/.test(source))
      return { ...entry, folder: undefined, state: "remote" };
    const base = pluginRoot && !source.startsWith(".") ? paths.resolve(root, pluginRoot) : root;
    const folder = paths.resolve(base, source.replaceAll("\\", "/"));
    return { ...entry, folder, state: stateOf(folder, root, workspace) };
  });
  return { path, json, root, pluginRoot, entries };
}

function stateOf(folder: string, root: string, workspace: Workspace): MarketplaceEntry["state"] {
  if (!paths.isInside(root, folder)) return "outside";
  if (workspace.kindOf(folder) !== "folder")
    return workspace.isIgnored(folder, true) || workspace.isUnknowable(folder) ? "opaque" : "missing";
  const { files } = workspace;
  if (!paths.isInside(files.realPath(root) ?? root, files.realPath(folder) ?? folder)) return "opaque";
  const listing = workspace.walk(folder);
  return listing.files.length + listing.problems.length > 0 ? "present" : "opaque";
}
