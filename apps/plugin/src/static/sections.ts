import { type CheckResults, groupBy, type Section } from "@audit/core";
import { integritySections } from "@audit/judge";
import { HOOK_EVENTS } from "@audit/platform";
import { housePlugins } from "./rune/index.ts";
import { isRune } from "./rune/layout.ts";
import { readPipeline, unverifiable } from "./rune/pipeline.ts";
import type { StaticTarget } from "./target.ts";

export function sectionsOf(target: StaticTarget, { checks, findings }: CheckResults): Section[] {
  const didRun = (id: string): boolean => checks.some((check) => check.id === id && check.status !== "n/a");
  const sections: Section[] = [];

  // Twenty medium findings take a score to zero, after which only the counts show progress.
  const byRule = [...groupBy(findings, ({ check, rule }) => `${check} ${rule}`).values()].sort(
    (a, b) => b.length - a.length,
  );
  if (byRule.length > 0) {
    const rows = byRule.map((group) => [group[0].check, group[0].rule, String(group.length)]);
    sections.push({ title: "Findings by rule", role: "detail", columns: ["Dimension", "Rule", "Findings"], rows });
  }

  if (didRun("hook")) {
    const handlers = target.owners.flatMap(({ hooks }) => hooks.flatMap((config) => config.handlers));
    const used = groupBy(handlers, ({ event }) => event);
    const lines = [
      `Used: ${[...used].map(([event, { length }]) => `${event} (${length})`).join(", ") || "none"}`,
      `Unused: ${[...HOOK_EVENTS.keys()].filter((event) => !used.has(event)).join(", ") || "none"}`,
    ];
    sections.push({ title: "Hook events", role: "detail", lines });
  }

  if (didRun("workflow") && target.options.profiles?.includes("rune")) {
    const plugins = housePlugins(target);
    const lines = plugins.some(isRune)
      ? plugins.flatMap((plugin) => unverifiable(readPipeline(plugin, target)))
      : unverifiable(undefined);
    if (lines.length > 0) sections.push({ title: "Unable to verify", lines });
  }
  return [...sections, ...integritySections(checks)];
}
