import type { RunMetrics } from "@audit/runs";
import type { FixOptions } from "@audit/workflow";
import type { Scope, ScopeRequest } from "./dimensions.ts";
import type { SuggestionSettings } from "./memory/reminders.ts";

export interface PluginRequest extends ScopeRequest {
  /** Proposes fixes for recurring findings, and commits each that is approved. */
  apply?: Pick<FixOptions, "yes" | "onPreview"> | undefined;
  /** How long to wait for another audit that is writing. Default 30,000. */
  lockWaitMs?: number | undefined;
  /** Asks the memory of past audits, and audits nothing. The answer is the report's one section. */
  query?:
    | { kind: "history" }
    | { kind: "inject"; phase: string }
    | ({ kind: "suggest" } & SuggestionSettings)
    | undefined;
}

/** What `named` found out, for `finish`. */
export interface PluginSession {
  scope: Scope;
  /** The folders of the static audit. */
  folders: string[];
  /** The folder with the pipeline's state. */
  project: string;
  runMetrics?: RunMetrics;
}
