// Rune's house rules, as sources for the four dimensions. They run under the `rune` profile.
import { type CheckResults, paths, type Section } from "@audit/core";
import { agentsOf, defineSource, type HouseRules, hookScriptsOf, isRune, type StaticTarget } from "@audit/plugins";
import { AGENT_REGISTRY, extendedAgentFiles, housePlugins } from "./layout.ts";
import { pipelinesOf, readPipeline, unverifiable } from "./pipeline.ts";
import { handoffs, phaseLabels } from "./review.ts";
import { agentConventions } from "./rules/agent-conventions.ts";
import { misfiledAgent, staleRegistryTotal } from "./rules/agent-registry.ts";
import { hookClassMismatch } from "./rules/hook-class-mismatch.ts";
import { phaseLabelsOutOfOrder, stalePhaseCount, stalePhaseTimeout } from "./rules/phase-claims.ts";
import { phaseWithoutTimeout, unknownSkipReason, unlistedHeavyPhase } from "./rules/phase-constants.ts";
import { missingDelegationSection, missingHandoff, unreadHandoff } from "./rules/phase-contracts.ts";
import { missingPhaseFile, phaseOrderDrift, undispatchedPhase, unhintedSharedFile } from "./rules/phase-dispatch.ts";
import { RETIRED_NAMES, RETIRED_NAMES_ALLOWED_IN, retiredName } from "./rules/retired-name.ts";
import { zshPitfall } from "./rules/zsh-pitfall.ts";

/** For `retired-name`: texts that must not come back, and parts of the paths where they may stay. */
export interface RetiredNames {
  ban?: readonly string[];
  allow?: readonly string[];
}

const phases = defineSource({
  gather: pipelinesOf,
  topics: [phaseLabels, handoffs],
  rules: [
    ...[undispatchedPhase, missingPhaseFile, phaseOrderDrift, unhintedSharedFile],
    ...[phaseWithoutTimeout, unknownSkipReason, unlistedHeavyPhase],
    ...[missingHandoff, unreadHandoff, missingDelegationSection],
    ...[stalePhaseCount, stalePhaseTimeout, phaseLabelsOutOfOrder],
  ],
});

const agents = defineSource({
  gather: (target) => (target.plugins.length > 0 ? housePlugins(target) : target.owners).flatMap(agentsOf),
  rules: agentConventions,
});

const registry = defineSource({
  gather: (target) =>
    housePlugins(target).flatMap((plugin) => {
      const document = target.reader.markdown(paths.join(plugin.root, AGENT_REGISTRY));
      const core = plugin.agents.map((agent) => agent.document.path);
      return document ? { document, core, extended: extendedAgentFiles(plugin) } : [];
    }),
  rules: [staleRegistryTotal, misfiledAgent],
});

const retiredNamesSource = ({ ban, allow = RETIRED_NAMES_ALLOWED_IN }: RetiredNames) =>
  defineSource({
    gather: (target) =>
      housePlugins(target).flatMap(({ root, files }) => {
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

const hooks = defineSource({
  gather: (target) =>
    housePlugins(target).flatMap((plugin) => {
      const guide = target.reader.markdown(paths.join(plugin.root, "CLAUDE.md"));
      return hookScriptsOf(plugin, target).map((document) => ({ document, guide }));
    }),
  rules: [hookClassMismatch, zshPitfall],
});

function unverifiedSections(target: StaticTarget, { checks }: CheckResults): Section[] {
  const didRun = checks.some(({ id, status }) => id === "workflow" && status !== "n/a");
  if (!didRun || !target.options.profiles?.includes("rune")) return [];
  const lines = target.plugins.some(isRune)
    ? housePlugins(target).flatMap((plugin) => unverifiable(readPipeline(plugin, target)))
    : unverifiable(undefined);
  return lines.length > 0 ? [{ title: "Unable to verify", lines }] : [];
}

/** They turn their profile on by themselves in Rune's layout. */
export function runeRules(retiredNames: RetiredNames = {}): HouseRules {
  return {
    sources: {
      workflow: [phases],
      prompt: [agents, registry],
      rule: [retiredNamesSource(retiredNames)],
      hook: [hooks],
    },
    optionsFor: ({ plugins, options: { profiles = [] } }) => ({
      profiles: plugins.some(isRune) ? [...profiles, "rune"] : profiles,
      extraAgentsOf: extendedAgentFiles,
    }),
    sections: unverifiedSections,
  };
}
