import { code, paths } from "@audit/core";
import { type CodeFacts, commitsDuring } from "../analysis/code-facts.ts";
import type { RunSet } from "../model.ts";
import { summary, withRuns } from "./examples.ts";
import { defineRunRule, phaseTags } from "./run-rule.ts";

export const unprovenCompletion = defineRunRule<RunSet & CodeFacts>({
  id: "unproven-completion",
  aliases: ["HD-PHANTOM-01"],
  severity: "medium",
  confidence: "likely",
  why: "Later phases build on work that may never have been done.",
  offWhen: "Tasks produce nothing that could be committed or tested.",
  example: {
    bad: withRuns({ files: summary(["DONE | none"]) }),
    good: withRuns({ files: summary(["DONE | 4d34992"]) }),
  },
  needs: "task records",
  canJudge: ({ work }) => work.tasks.length > 0,

  *check({ project, runs, commits }) {
    for (const run of runs) {
      const during = commitsDuring(run, commits);
      const done = run.work.tasks.filter(({ status }) => status === "done");
      // With no commit and no proof for any task, all that was shipped rests on these claims.
      const isAllThereIs = during?.length === 0 && done.every(({ hasProof }) => !hasProof);
      for (const { id, at, hasProof, files } of done) {
        const own = files.map((file) => paths.resolve(project, file));
        if (hasProof || during?.some((commit) => commit.files.some((file) => own.includes(file)))) continue;
        yield {
          at,
          subject: id,
          message: `Task ${code(id)} is marked done with no commit, citation or test output`,
          help: "Check that the work exists, and have workers record their proof.",
          severity: isAllThereIs ? "high" : "medium",
          // A commit of the run may well be this task's, and only a reader can tell.
          confidence: during?.length && !files.some((file) => /[./]\w/.test(file)) ? "speculative" : "likely",
          evidence: during ? [{ kind: "history", ref: `commits during the run: ${during.length}` }] : [],
          tags: phaseTags("work"),
        };
      }
    }
  },
});
