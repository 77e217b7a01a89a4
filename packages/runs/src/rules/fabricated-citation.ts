import { code, plural } from "@audit/core";
import { type CitedFile, type CodeFacts, hasChangedSince } from "../analysis/code-facts.ts";
import type { ReviewFinding, RunSet } from "../model.ts";
import { review, withRuns } from "./examples.ts";
import { defineRunRule, phaseTags } from "./run-rule.ts";

export const fabricatedCitation = defineRunRule<RunSet & CodeFacts>({
  id: "fabricated-citation",
  aliases: ["HD-EVIDENCE-01"],
  severity: "medium",
  confidence: "likely",
  why: "The repair phase is sent after code that is not there.",
  offWhen: "The runs reviewed another branch than the one checked out.",
  example: {
    bad: withRuns({ files: review(["Token is logged in `src/login.ts:4`"]) }),
    good: withRuns({ files: review(["Total is never set in `src/cart.ts:1`"]) }),
  },
  needs: "review findings that cite a file",
  canJudge: ({ reviews }) => reviews.some(({ findings }) => findings.some(({ file }) => file)),

  *check({ runs, cited, commits, ignored }) {
    for (const run of runs) {
      for (const review of run.reviews) {
        for (const finding of review.findings) {
          const file = cited.get(review)?.get(finding.file ?? "");
          const fault = file && !ignored.has(file.path) && faultOf(finding, file);
          if (!fault) continue;
          const changes = commits?.filter(({ files }) => files.includes(file.path));
          // A file that git once had was deleted, not invented.
          if (!file.exists && changes?.length) continue;
          yield {
            at: finding.at,
            subject: `${finding.id} ${finding.file}`,
            message: `${finding.id} ${fault}`,
            help: "Verify each citation before a finding enters the review.",
            severity: finding.severity === "P1" ? "high" : "medium",
            confidence: hasChangedSince(run, finding, file, commits) ? "speculative" : "likely",
            evidence: !file.exists && changes ? [{ kind: "history", ref: "no commit ever had this file" }] : [],
            tags: phaseTags("code_review"),
          };
        }
      }
    }
  },
});

function faultOf({ file = "", line, quote }: ReviewFinding, { exists, source }: CitedFile): string | undefined {
  if (!exists) return `cites ${code(file)}, which does not exist`;
  if (!source) return undefined;
  if (line && line > source.lineCount) {
    return `cites line ${line} of ${code(file)}, which has ${plural(source.lineCount, "line")}`;
  }
  if (quote.length === 0) return undefined;
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const content = squeezed(source.text);
  // A quoted line may start with its number and end with the reviewer's remark.
  const bare = (quoted: string): string => quoted.replace(/^\d+[:|] /, "").split(/ (?:\/\/|#) |\.\.\.|…/, 1)[0] ?? "";
  const isThere = quote.some((quoted) => content.includes(squeezed(bare(quoted))));
  return isThere ? undefined : `quotes code that is not in ${code(file)}`;
}
