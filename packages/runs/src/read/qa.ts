import { paths } from "@audit/core";
import * as z from "zod";
import type { QaVerdict } from "../model.ts";
import type { Reader } from "./reader.ts";
import { amount, keyword, lenient, text } from "./values.ts";

const verdictSchema = z.object({
  phase: text,
  retry_count: amount,
  overall_score: amount,
  scores: lenient(z.object({ overall_score: amount })),
  items: lenient(z.array(lenient(z.object({ verdict: keyword, evidence: z.unknown().optional() })))),
});

const SUFFIX = /-verdict\.json$/;

/** The QA gate's last word on each phase of a run. */
export function readVerdicts(folder: string, reader: Reader): QaVerdict[] {
  return reader.list(paths.join(folder, "qa"), SUFFIX).flatMap(
    (path) =>
      reader.json(path, (document): QaVerdict => {
        const { phase, retry_count, overall_score, scores, items = [] } = document.read(verdictSchema);
        return {
          phase: phase ?? paths.basename(path).replace(SUFFIX, ""),
          at: document.keyAt(scores ? ["scores", "overall_score"] : ["overall_score"]),
          score: scores?.overall_score ?? overall_score,
          retries: retry_count,
          items: items.flatMap((item, index) => {
            if (!item) return [];
            const evidence = item.evidence ?? "";
            return {
              at: document.at(["items", index, "evidence"]),
              verdict: item.verdict?.toUpperCase() ?? "",
              evidence: typeof evidence === "string" ? evidence : JSON.stringify(evidence),
            };
          }),
        };
      }) ?? [],
  );
}
