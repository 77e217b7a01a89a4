import { code, groupBy, type Place, paths } from "@audit/core";
import type { CodeFacts } from "../analysis/code-facts.ts";
import type { Artifact, Run, RunSet } from "../model.ts";
import { withRuns } from "./examples.ts";
import { defineRunRule, phaseTags } from "./run-rule.ts";

export const phantomArtifact = defineRunRule<RunSet & CodeFacts>({
  id: "phantom-artifact",
  aliases: ["HD-PHANTOM-02"],
  severity: "medium",
  confidence: "likely",
  why: "A phase passed on a file that it did not write, and whatever needed that file went without.",
  offWhen: "Artifacts are moved elsewhere when a run ends.",
  example: {
    bad: withRuns({ phases: { work: { artifact: "src/basket.ts" } } }),
    good: withRuns({ phases: { work: { artifact: "src/cart.ts" } } }),
  },
  needs: "logged artifacts that have not been cleaned away",
  canJudge: ({ artifacts, hasFolder }) => artifacts.some(({ name }) => hasFolder || !name.includes("tmp/")),

  *check({ project, runs, commits, ignored }) {
    for (const run of runs) {
      const absent = run.artifacts.filter(({ exists }) => !exists);
      for (const [path, [claim]] of groupBy(absent, ({ path }) => path)) {
        const use = laterUse(claim, run);
        const isExcused = paths.isInside(paths.join(project, "tmp"), path)
          ? !use
          : ignored.has(path) || commits?.some(({ files }) => files.includes(path));
        if (isExcused) continue;
        yield {
          at: claim.at,
          subject: claim.name,
          message: `${code(claim.name)} is logged as written, but does not exist`,
          help: "Have the phase check that its artifact exists before it reports success.",
          severity: use ? "high" : "medium",
          related: use ? [{ at: use, note: "a later phase depends on it" }] : [],
          tags: phaseTags(claim.phase),
        };
      }
    }
  },
});

function laterUse(claim: Artifact, { phases, artifacts }: Run): Place | undefined {
  const order = (phase: string): number => phases.findIndex(({ name }) => name === phase);
  const name = paths.basename(claim.path);
  for (const { phase, source } of artifacts) {
    if (!source || order(phase) <= order(claim.phase)) continue;
    for (let start = source.text.indexOf(name); start >= 0; start = source.text.indexOf(name, start + 1)) {
      // `plan.md` is not named by `enriched-plan.md`.
      if (!/[\w.-]/.test(source.text[start - 1] ?? "")) return source.at({ start, end: start + name.length });
    }
  }
  return undefined;
}
