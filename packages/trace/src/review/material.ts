// Asks whether the raw material holds something that the research passed over.
import type { SourceText } from "@audit/core";
import { type Findings, findDefects, type Inquiry, type Judge } from "@audit/judge";
import type { Draft } from "../draft.ts";
import { sourceSkimmed } from "../rules/source-skimmed.ts";
import { passageOf, WHOLE_TEXT_BUDGET } from "./passages.ts";

/** A text's line numbers, in runs that each fit one question. */
function partsOf(source: SourceText): number[][] {
  const parts: number[][] = [];
  let partStart = Number.NEGATIVE_INFINITY;
  for (let line = 1; line <= source.lineCount; line++) {
    const { start } = source.line(line);
    if (start - partStart > WHOLE_TEXT_BUDGET) {
      parts.push([]);
      partStart = start;
    }
    parts.at(-1)?.push(line);
  }
  return parts;
}

export async function reviewMaterial(draft: Draft, judge: Judge): Promise<Findings> {
  const { material } = draft.basis;
  const when =
    "The material states a fact that would change or contradict something in the draft, and neither the draft nor the plan takes it up or rules it out. The second place is the line that it bears on.";
  const inquiries = (material?.sources ?? []).flatMap(({ document }) =>
    partsOf(document).map((lines): Inquiry => {
      const passage = passageOf(document, draft, lines);
      return {
        about: `source material from ${passage.file}:${lines[0]}`,
        brief: "The first passage is raw material that was handed to a research project. Its plan and a draft follow.",
        criteria: [{ rule: sourceSkimmed, when, needsOtherSide: true }],
        passages: [passage],
        background: [material?.plan ?? [], draft.document].flat().map((source) => passageOf(source, draft)),
      };
    }),
  );
  const found = await findDefects(judge, inquiries);
  // The rule's own severity holds, whatever the model thought of the matter.
  const judgments = found.judgments.map((one) =>
    "observation" in one ? { ...one, observation: { ...one.observation, severity: sourceSkimmed.severity } } : one,
  );
  return { ...found, judgments };
}
