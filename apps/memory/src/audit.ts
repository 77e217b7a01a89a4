import { type AuditResult, groupBy, groupDigits, paths, plural, runChecks, type Section } from "@audit/core";
import { claimSections, tally } from "@audit/evidence";
import { integritySections } from "@audit/judge";
import { memoryChecks } from "./checks.ts";
import { unverifiedSections } from "./judged/checks.ts";
import { preferencesOf } from "./preferences.ts";
import { type MemoryOptions, ProjectMemories } from "./project.ts";
import type { MemoryStore } from "./stores/store.ts";
import { classify, corpusLine, OFFERS } from "./usefulness.ts";

export interface MemoryAudit extends AuditResult {
  /** What was read, for `summarize` and the fixes. */
  project: ProjectMemories;
}

/** Audits one store. It only reads. */
export async function auditMemories(store: MemoryStore, options: MemoryOptions): Promise<MemoryAudit> {
  await options.workspace.prepareLookups(store.repository ?? store.folder);
  const project = new ProjectMemories(store, options);
  const { checks, findings } = await runChecks(memoryChecks, project, {
    ...options,
    audit: "memory",
    path: store.folder,
  });
  const sections = [
    ...(project.verified ? claimSections(project.verified, options.root, options.verbose) : []),
    ...unverifiedSections(project),
    usefulnessSection(project),
    ...integritySections(checks),
  ];
  const target = paths.display(options.root, store.folder);
  return { audit: { audit: "memory", target, examined: project.files.length, checks, sections }, findings, project };
}

function usefulnessSection(project: ProjectMemories): Section {
  const classified = classify(project);
  const counts = [...groupBy(classified, ({ archetype }) => archetype)].map(
    ([archetype, group]) => `${group.length} ${archetype}`,
  );
  const offers = classified.flatMap(({ memory, archetype, words }) => {
    const offer = OFFERS[archetype];
    return offer
      ? `${archetype} ${paths.display(project.store.folder, memory.path)} (${groupDigits(words)} words): ${offer}.`
      : [];
  });
  return {
    title: "Usefulness",
    lines: [corpusLine([project]), ...(counts.length > 0 ? [`Archetypes: ${counts.join(", ")}.`] : []), ...offers],
  };
}

/** What only shows across all the stores of a run: totals, and preferences that are kept more than once. */
export function summarize(projects: readonly ProjectMemories[]): string[] {
  const { summary, followUps, metrics } = tally(projects.flatMap(({ verified }) => verified?.claims ?? []));
  const preferences = preferencesOf(projects);
  const repeated = preferences.filter(({ copies }) => copies.length > 1);
  const due = preferences.filter(({ isSettled }) => !isSettled).length;
  return [
    `${summary}.`,
    ...followUps,
    ...(metrics.needsTool && !projects.some(({ options }) => options.judge?.isExchange)
      ? ["An agent that has those tools can answer for them: audit memory --review-export FILE."]
      : []),
    ...(preferences.length > 0
      ? [
          `${plural(preferences.length, "preference")}, ${due} due for review${due > 0 ? " with --fix on a terminal" : ""}.`,
        ]
      : []),
    ...repeated.map(
      ({ copies }) =>
        `The same preference is in ${copies.length} files: ${copies.map(({ memory, project }) => `${project.store.name}/${paths.basename(memory.path)}`).join(", ")}.`,
    ),
    corpusLine(projects),
  ];
}
