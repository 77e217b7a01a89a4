import { code, groupBy, plural } from "@audit/core";
import { summary, withRuns } from "./examples.ts";
import { defineRunRule, metrics, phaseTags } from "./run-rule.ts";

const FEWEST_FAILURES = 2;

export const failingWorker = defineRunRule({
  id: "failing-worker",
  severity: "medium",
  confidence: "certain",
  why: "Tasks that keep failing or being left open ship as gaps in the plan.",
  offWhen: "A failed task is always done again under another id.",
  example: {
    bad: withRuns({ files: summary(["FAILED | "]) }, { files: summary(["IN_PROGRESS | "]) }),
    good: withRuns({ files: summary(["FAILED | "]) }, { files: summary(["DONE | 4d34992"]) }),
  },
  needs: "task records",
  canJudge: ({ work }) => work.tasks.length > 0,

  *check({ folder, runs }) {
    // A run that is still going has open tasks by right.
    const tasks = runs.flatMap(({ work, isComplete }) =>
      work.tasks.filter(({ status }) => isComplete || status !== "unfinished"),
    );
    // `smith-1` and `smith-2` are two instances of one agent.
    for (const [worker, own] of groupBy(tasks, ({ worker }) => worker?.replace(/(?:-w?\d{1,4}){1,2}$/, ""))) {
      const failed = own.filter(({ status }) => status === "failed");
      const open = own.filter(({ status }) => status === "unfinished");
      const lost = [...failed, ...open];
      if (lost.length < FEWEST_FAILURES) continue;
      yield {
        at: folder,
        subject: worker ?? "work",
        message: `${lost.length} of ${plural(own.length, "task")}${worker ? ` given to ${code(worker)}` : ""} did not get done: ${failed.length} failed, ${open.length} left open`,
        help: "Read these tasks for a common cause, such as their size or a missing tool.",
        severity: lost.length / own.length > 0.2 ? "medium" : "low",
        evidence: metrics({ completion_rate: own.filter(({ status }) => status === "done").length / own.length }),
        related: lost.map(({ at }) => ({ at })),
        tags: phaseTags("work"),
      };
    }
  },
});
