// Where Rune keeps what its house rules are about.
import { paths } from "@audit/core";
import { isRune, type Owner, type StaticTarget } from "@audit/plugins";

export const ARC = "skills/arc";
export const STOP_HOOK = "scripts/arc-phase-stop-hook.sh";
export const AGENT_REGISTRY = "references/agent-registry.md";

/** The agents under `registry/`, which Rune starts by itself and the host does not load. */
export function extendedAgentFiles(plugin: Owner): string[] {
  const isAgent = (path: string): boolean =>
    /^registry\/(?!shared\/|references\/)[^/]+\/(?!README|TEMPLATE)[^/]+\.md$/.test(paths.display(plugin.root, path));
  return isRune(plugin) ? plugin.files.filter(isAgent) : [];
}

/** Beside Rune, a marketplace's other plugins keep their own style. Without it, the profile was asked for on their behalf. */
export function housePlugins({ plugins }: StaticTarget): readonly Owner[] {
  return plugins.some(isRune) ? plugins.filter(isRune) : plugins;
}
