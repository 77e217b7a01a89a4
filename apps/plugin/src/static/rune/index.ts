// Rune's house rules, as sources for the four dimensions. They run under the `rune` profile.
import { paths } from "@audit/core";
import type { Owner } from "../owner.ts";
import { defineSource } from "../source.ts";
import { agentsOf, hookScriptsOf } from "../sources/components.ts";
import type { StaticTarget } from "../target.ts";
import { AGENT_REGISTRY, extendedAgentFiles, isRune } from "./layout.ts";
import { readPipeline } from "./pipeline.ts";
import { agentConventions } from "./rules/agent-conventions.ts";
import { misfiledAgent, staleRegistryTotal } from "./rules/agent-registry.ts";
import { hookClassMismatch } from "./rules/hook-class-mismatch.ts";
import { phaseLabelsOutOfOrder, stalePhaseCount, stalePhaseTimeout } from "./rules/phase-claims.ts";
import { phaseWithoutTimeout, unknownSkipReason, unlistedHeavyPhase } from "./rules/phase-constants.ts";
import { missingDelegationSection, missingHandoff, unreadHandoff } from "./rules/phase-contracts.ts";
import { missingPhaseFile, phaseOrderDrift, undispatchedPhase, unhintedSharedFile } from "./rules/phase-dispatch.ts";
import { RETIRED_NAMES, RETIRED_NAMES_ALLOWED_IN, retiredName } from "./rules/retired-name.ts";
import { zshPitfall } from "./rules/zsh-pitfall.ts";

/** Beside Rune, a marketplace's other plugins keep their own style. Without it, the profile was asked for on their behalf. */
export function housePlugins({ plugins }: StaticTarget): readonly Owner[] {
  return plugins.some(isRune) ? plugins.filter(isRune) : plugins;
}

export const runePhases = defineSource({
  gather: (target) => housePlugins(target).flatMap((plugin) => readPipeline(plugin, target) ?? []),
  rules: [
    ...[undispatchedPhase, missingPhaseFile, phaseOrderDrift, unhintedSharedFile],
    ...[phaseWithoutTimeout, unknownSkipReason, unlistedHeavyPhase],
    ...[missingHandoff, unreadHandoff, missingDelegationSection],
    ...[stalePhaseCount, stalePhaseTimeout, phaseLabelsOutOfOrder],
  ],
});

export const runeAgents = defineSource({
  gather: (target) => (target.plugins.length > 0 ? housePlugins(target) : target.owners).flatMap(agentsOf),
  rules: agentConventions,
});

export const runeRegistry = defineSource({
  gather: (target) =>
    housePlugins(target).flatMap((plugin) => {
      const document = target.reader.markdown(paths.join(plugin.root, AGENT_REGISTRY));
      const core = plugin.agents.map((agent) => agent.document.path);
      return document ? { document, core, extended: extendedAgentFiles(plugin) } : [];
    }),
  rules: [staleRegistryTotal, misfiledAgent],
});

export const runeRetiredNames = defineSource({
  gather: (target) =>
    housePlugins(target).flatMap(({ root, files }) => {
      const { ban, allow = RETIRED_NAMES_ALLOWED_IN } = target.options.retiredNames ?? {};
      // A release that still ships the layer has retired nothing.
      if (!ban && files.some((path) => /talisman[^/]*(?:\.ya?ml|\/SKILL\.md)$/.test(path))) return [];
      const guarded = files.filter(
        (path) => /\.(?:md|sh)$/.test(path) && !allow.some((part) => path.slice(root.length).includes(part)),
      );
      return guarded.flatMap((path) => {
        const document = path.endsWith(".md") ? target.reader.markdown(path) : target.reader.text(path);
        return document ? { document, banned: ban ?? RETIRED_NAMES } : [];
      });
    }),
  rules: [retiredName],
});

export const runeHooks = defineSource({
  gather: (target) =>
    housePlugins(target).flatMap((plugin) => {
      const guide = target.reader.markdown(paths.join(plugin.root, "CLAUDE.md"));
      return hookScriptsOf(plugin, target).map((document) => ({ document, guide }));
    }),
  rules: [hookClassMismatch, zshPitfall],
});
