import type { Finding } from "@audit/core";

const PHASE_OF_CATEGORY = new Map([
  ["review", "code_review"],
  ["work", "work"],
  ["investigation", "inspect"],
  ["research", "forge"],
  ["testing", "test"],
]);

/** The pipeline phases that a finding bears on: those it names, or those that its file serves. */
export function phasesOf({ tags = [], file, check, subject }: Finding): string[] {
  const phases = [
    ...tags.map((tag) => /^phase:(.+)/.exec(tag)?.[1]),
    /(?:^|\/)arc-phase-(?!constants|stop-hook)([a-z-]+)\.md$/.exec(file)?.[1]?.replaceAll("-", "_"),
    PHASE_OF_CATEGORY.get(/(?:^|\/)agents\/([a-z]+)\//.exec(file)?.[1] ?? ""),
    check === "workflow" && /(?:^|\/)(?:arc|phase)[-/]/.test(file) ? /^[a-z][a-z_]*$/.exec(subject)?.[0] : undefined,
  ];
  return [...new Set(phases.flatMap((phase) => phase ?? []))];
}
