import type { SourceText } from "@audit/core";
import type { Candidate, Standard } from "@audit/judge";
import { lineRange } from "@audit/judge";
import type { StaticTarget } from "../target.ts";

/** A rule that a model takes further than code can. */
export interface Topic {
  rule: string;
  standard: Standard;
  /** Places worth a question, each with the text that deciding it needs. */
  leads(target: StaticTarget): Candidate[];
}

export function linesWhere(source: SourceText, isWanted: (text: string) => boolean): number[] {
  return lineRange(source, 1, source.lineCount).filter((line) => isWanted(source.lineText(line)));
}
