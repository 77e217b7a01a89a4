import { type AuditResult, leftOutSections, malformedFile, paths, runChecks } from "@audit/core";
import { misplacedFrontmatter, unparsableFrontmatter } from "@audit/platform";
import type { Workspace } from "@audit/repo";
import type { FixPolicy } from "@audit/snapshot";
import { staticChecks } from "./checks.ts";
import { isRune } from "./rune/layout.ts";
import { sectionsOf } from "./sections.ts";
import { type StaticOptions, StaticTarget } from "./target.ts";

export { findPluginTargets, pluginFilesLeftOut } from "./locate.ts";
export { type StaticOptions, staticChecks };

/** Whether a folder is Rune, a fork of it, or a marketplace that holds one. */
export function isRuneLayout(folder: string, workspace: Workspace): boolean {
  // The date is of no account in finding the plugins.
  return new StaticTarget(folder, { root: folder, now: new Date(0), workspace }).plugins.some(isRune);
}

/** Audits the marketplace, plugins, agents and hooks in a folder. It only reads. */
export async function auditStatic(folder: string, settings: StaticOptions): Promise<AuditResult> {
  const options = { ...settings };
  await options.workspace.prepare(folder);
  const target = new StaticTarget(folder, options);
  if (target.plugins.some(isRune)) options.profiles = [...(options.profiles ?? []), "rune"];
  const results = await runChecks(staticChecks, target, { ...options, audit: "plugin", path: folder });
  return {
    audit: {
      audit: "plugin",
      target: paths.display(options.root, folder),
      sections: [...sectionsOf(target, results), ...leftOutSections(target.leftOut, options)],
      examined: target.reader.examined,
      checks: results.checks,
    },
    findings: results.findings,
  };
}

/** A fix stays inside the folder, and is taken back if it leaves a file that does not parse. */
export function staticFixPolicy(folder: string): FixPolicy {
  return { roots: [folder], syntaxRules: [malformedFile.id, unparsableFrontmatter.id, misplacedFrontmatter.id] };
}
