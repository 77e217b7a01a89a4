import { ifReadable, JsonDocument, type LeftOut, notCheckedOut, paths } from "@audit/core";
import {
  type AsideFolders,
  asideIn,
  MARKETPLACE_MANIFEST,
  type Marketplace,
  PLUGIN_MANIFEST,
  projectFilesUnder,
  readMarketplace,
  setAside,
  TEMPLATE,
  TEST_DATA,
  VENDORED,
} from "@audit/platform";
import type { Workspace } from "@audit/repo";

export const SETTINGS_FILES = [".claude/settings.json", ".claude/settings.local.json"];

const MARKER =
  /^(.*)\/(?:\.claude-plugin\/(?:plugin|marketplace)\.json|\.claude\/(?:agents\/.+\.md|settings(?:\.local)?\.json))$/;
/** An installed copy is its author's to mend, and a plugin for a test, a template or study is not meant to load. */
const NOT_OWN: AsideFolders = [
  [VENDORED, /(?:^|\/)(?:plugins\/(?:cache|marketplaces)|\.claude\/worktrees)\//],
  [VENDORED, /(?:^|\/)(?:research|references?)\/(?=(?:[^/]+\/)+\.claude)/],
  [TEST_DATA, /(?:^|\/)tests?\/(?=(?:[^/]+\/)+\.claude)/],
  [
    TEMPLATE,
    /(?:^|\/)(?:templates?\/(?=(?:[^/]+\/)+\.claude)|(?:plugin[-_]template|template[-_]plugin|_template)\/(?=\.claude))/,
  ],
];

const asideAt = (file: string, root: string, workspace: Workspace): LeftOut | undefined =>
  asideIn(NOT_OWN, file, root, workspace) ?? setAside(file, root, workspace);

/** `undefined` for a marketplace that is absent or broken; the audit itself reports the latter. */
function marketplaceAt(folder: string, workspace: Workspace): Marketplace | undefined {
  return ifReadable(() => {
    const source = workspace.readIfPresent(paths.join(folder, MARKETPLACE_MANIFEST));
    return source && readMarketplace(new JsonDocument(source), workspace);
  });
}

/** The marketplace above a folder, in the same repository, that lists it. */
export function marketplaceAbove(folder: string, workspace: Workspace): Marketplace | undefined {
  const top = workspace.repositoryOf(folder);
  return paths
    .ancestors(folder)
    .slice(1, top ? undefined : 3)
    .filter((above) => !top || paths.isInside(top, above))
    .map((above) => marketplaceAt(above, workspace))
    .find((marketplace) => marketplace?.entries.some((entry) => entry.folder === folder));
}

/** A manifest is optional, so a folder is also a plugin by its hooks file, or by a marketplace's word. */
export function isPlugin(folder: string, workspace: Workspace): boolean {
  const has = (path: string): boolean => workspace.kindOf(paths.join(folder, path)) !== undefined;
  if (has(PLUGIN_MANIFEST)) return true;
  if (paths.basename(folder).startsWith(".") || !["agents", "commands", "skills", "hooks/hooks.json"].some(has))
    return false;
  return (
    mentions(paths.join(folder, "hooks/hooks.json"), "CLAUDE_PLUGIN_ROOT", workspace) ||
    marketplaceAbove(folder, workspace) !== undefined
  );
}

function mentions(path: string, word: string, workspace: Workspace): boolean {
  return ifReadable(() => workspace.readIfPresent(path)?.text.includes(word) === true) ?? true;
}

function isTarget(folder: string, workspace: Workspace): boolean {
  const agents = paths.join(folder, ".claude/agents");
  return (
    workspace.kindOf(paths.join(folder, MARKETPLACE_MANIFEST)) !== undefined ||
    isPlugin(folder, workspace) ||
    (workspace.kindOf(agents) === "folder" &&
      projectFilesUnder(agents, workspace).files.some((path) => path.endsWith(".md"))) ||
    SETTINGS_FILES.some((file) => mentions(paths.join(folder, file), '"hooks"', workspace))
  );
}

function pluginsBelow(folder: string, workspace: Workspace): string[] {
  return (marketplaceAt(folder, workspace)?.entries ?? []).flatMap((entry) =>
    entry.folder && entry.folder !== folder && entry.state === "present" ? entry.folder : [],
  );
}

/** The folders under a path that are a plugin, a marketplace, or a project with agents or hooks. A marketplace stands for its plugins. */
export function findPluginTargets(path: string, workspace: Workspace): string[] {
  const start = /^\.claude(?:-plugin)?$/.test(paths.basename(path))
    ? paths.dirname(path)
    : (MARKER.exec(path)?.[1] ?? path);
  if (workspace.kindOf(start) !== "folder") return [];
  const files = start === path ? projectFilesUnder(path, workspace).files : [];
  const marked = files.filter((file) => MARKER.test(file) && !asideAt(file, path, workspace));
  const candidates = new Set([start, ...marked.flatMap((file) => MARKER.exec(file)?.[1] ?? [])]);
  const targets = [...candidates].filter((folder) => isTarget(folder, workspace)).sort();
  const covered = new Set(targets.flatMap((folder) => pluginsBelow(folder, workspace)));
  // Nobody adds the marketplace file inside a listed plugin, unless it offers plugins of its own.
  return targets.filter((folder) => !covered.has(folder) || pluginsBelow(folder, workspace).length > 0);
}

/** The manifests, agents and settings under a folder that are set aside or not checked out. */
export function pluginFilesLeftOut(path: string, workspace: Workspace): LeftOut[] {
  if (workspace.kindOf(path) !== "folder") return [];
  const present = projectFilesUnder(path, workspace).files.filter((file) => MARKER.test(file));
  const absent = workspace.notCheckedOut(path).filter((file) => MARKER.test(file));
  return [
    ...absent.map((file) => asideAt(file, path, workspace) ?? notCheckedOut(file)),
    ...present.flatMap((file) => asideAt(file, path, workspace) ?? []),
  ];
}
