// Where Rune keeps what its house rules are about.
import { paths } from "@audit/core";
import type { Definition } from "@audit/platform";
import type { Owner } from "../owner.ts";

export const ARC = "skills/arc";
export const PHASE_CONSTANTS = `${ARC}/references/arc-phase-constants.md`;
export const STOP_HOOK = "scripts/arc-phase-stop-hook.sh";
export const AGENT_REGISTRY = "references/agent-registry.md";

/** Rune itself, or a fork of it under another name. */
export function isRune({ name, root, files }: Owner): boolean {
  return name === "rune" || files.includes(paths.join(root, PHASE_CONSTANTS));
}

/** The agents under `registry/`, which Rune starts by itself and the host does not load. */
export function extendedAgentFiles(plugin: Owner): string[] {
  const isAgent = (path: string): boolean =>
    /^registry\/(?!shared\/|references\/)[^/]+\/(?!README|TEMPLATE)[^/]+\.md$/.test(paths.display(plugin.root, path));
  return isRune(plugin) ? plugin.files.filter(isAgent) : [];
}

export function extendedAgentsOf(plugin: Owner): Definition[] {
  return extendedAgentFiles(plugin).flatMap((path) => plugin.define("agent", path) ?? []);
}
