import type { AuditSettings } from "@audit/core";
import type { Findings, Judge } from "@audit/judge";
import { Collection, type CollectionOptions } from "@audit/skillset";

export interface SkillsOptions extends AuditSettings, CollectionOptions {
  /** Lets a model judge the candidates, and look for more. */
  judge?: Judge | undefined;
  /** `CLAUDE_EFFORT`, which sets how soon a second opinion is asked for. */
  effort?: string | undefined;
}

/** The skills of one audit, shared by its checks. */
export class Target extends Collection {
  declare readonly options: SkillsOptions;
  /** The model's answers, which all the dimensions share. */
  judged: Promise<Findings> | undefined;
}
