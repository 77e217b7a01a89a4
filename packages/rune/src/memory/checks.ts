import {
  type Check,
  code,
  defineCheck,
  defineRule,
  type InputError,
  malformedFile,
  notApplicable,
  paths,
  plural,
} from "@audit/core";
import type { FixJudgment } from "@audit/ledger";

export interface MemoryTarget {
  root: string;
  problems: readonly InputError[];
  judgments: readonly FixJudgment[];
  /** From 0 to 1. */
  effectiveness: number | undefined;
}

const fixRegression = defineRule<FixJudgment & { root: string }>({
  id: "fix-regression",
  severity: "high",
  confidence: "likely",
  why: "A fix that left its finding in place, among more findings than before, may have done harm.",
  offWhen: "The other findings have a cause of their own.",
  example: { bad: [], good: [], needs: "a fix that was applied with --apply" },

  *check({ root, fix, verdict, findingsInCheck, elsewhere }) {
    if (verdict !== "REGRESSION") return;
    yield {
      at: paths.resolve(root, fix.file),
      subject: fix.fingerprint,
      message: `The finding is back after the fix ${code(fix.title)}, and ${fix.check} findings rose from ${fix.findingsInCheck} to ${findingsInCheck}`,
      help: fix.commit ? `Review the fix; \`git revert ${fix.commit.slice(0, 12)}\` takes it back.` : "Review the fix.",
      verdict,
      evidence: [
        ...(fix.commit ? [{ kind: "commit", ref: fix.commit.slice(0, 12) }] : []),
        ...elsewhere.slice(0, 5).map(({ check, file, line, message }) => ({
          kind: `new in ${check}`,
          ref: `${file}:${line}`,
          note: message,
        })),
      ],
    };
  },
});

export const memoryChecks: readonly Check<MemoryTarget>[] = [
  defineCheck({
    id: "applied-fixes",
    title: "Applied fixes",
    always: true,
    rules: [fixRegression],
    gather: ({ root, judgments }: MemoryTarget) =>
      judgments.length > 0
        ? judgments.map((judgment) => ({ ...judgment, root }))
        : notApplicable("no earlier fix to judge"),
    conclude: ({ target: { effectiveness }, inputs }) => ({
      summary: `${inputs.filter(({ verdict }) => verdict === "EFFECTIVE").length} of ${plural(inputs.length, "fix", "fixes")} effective`,
      ...(effectiveness !== undefined && { metrics: { effectiveness } }),
    }),
  }),
  defineCheck({
    id: "memory-files",
    title: "Memory files",
    always: true,
    rules: [malformedFile],
    gather: ({ problems }: MemoryTarget) => problems,
    conclude: ({ inputs }) => ({
      summary:
        inputs.length === 0 ? "every file was read" : `${plural(inputs.length, "problem")}; the text was left as it is`,
    }),
  }),
];
