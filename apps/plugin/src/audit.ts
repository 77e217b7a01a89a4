import { type AuditResult, type Selection, selectableNames } from "@audit/core";
import { auditPlugins, isRune, type StaticOptions, staticChecks } from "@audit/plugins";
import type { PluginConfig } from "./request.ts";

/** Naming a rule turns it on outside its profile, and a name that the usual checks lack may be one of Rune's. */
export function selectsRune({ profiles = [], only = [], enabled = [] }: Selection): boolean {
  const isUsual = (name: string): boolean =>
    selectableNames(staticChecks()).some((known) => known.toLowerCase() === name.toLowerCase());
  return profiles.includes("rune") || ![...only, ...enabled].every(isUsual);
}

/** Audits the marketplace, plugins, agents and hooks in a folder, with Rune's rules where they apply. It only reads. */
export function auditStatic(folder: string, options: StaticOptions & PluginConfig): Promise<AuditResult> {
  return auditPlugins(folder, options, async (plugins) =>
    plugins.some(isRune) || selectsRune(options)
      ? (await import("@audit/rune")).runeRules(options.retiredNames)
      : undefined,
  );
}
