import type { Mode } from "@audit/plugins";
import type { RunMetrics } from "@audit/runs";
import type { FixOptions } from "@audit/workflow";
import type { SuggestionSettings } from "./memory/reminders.ts";

/** A question to the memory of past audits. */
export type Query =
  { kind: "history" } | { kind: "inject"; phase: string } | ({ kind: "suggest" } & SuggestionSettings);

export interface MemoryRequest {
  /** Proposes fixes for recurring findings, and commits each that is approved. */
  apply?: Pick<FixOptions, "yes" | "onPreview"> | undefined;
  /** How long to wait for another audit that is writing. Default 30,000. */
  lockWaitMs?: number | undefined;
  /** Asks the memory of past audits, and audits nothing. The answer is the report's one section. */
  query?: Query | undefined;
  /** Analyse this run alone. */
  arcId?: string | undefined;
  /** How many of the newest complete runs to analyse. Default 5. */
  runs?: number | undefined;
}

/** What an audit covered. */
export interface Audited {
  /** `isPartial` says that some dimensions of the mode were left out. */
  scope: { mode: Mode; isPartial: boolean };
  /** The folders of the static audit. */
  folders: string[];
  /** The folder with the pipeline's state. */
  project: string;
  runMetrics?: RunMetrics;
}
