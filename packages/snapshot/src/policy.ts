import type { Finding } from "@audit/core";
import type { Proposal } from "./plan.ts";
import type { Validator } from "./sandbox.ts";
import type { Store } from "./store.ts";

/** What a person decided about the fixes for these findings. */
export type FixDecision = { findings: readonly Finding[] } & (
  | { kind: "approved" }
  | { kind: "rejected"; rationale: string }
);

/** A workflow's terms for fixing one target. */
export interface FixPolicy {
  /** Writes stay inside these folders. */
  roots: readonly string[];
  /** By default the project's. */
  store?: Store;
  /**
   * Must accept a sandbox copy of `folder` before anything is written. Nothing overrides it.
   * `validate` runs `script`, which is audited code, so it is called only once a person has approved that.
   */
  gate?: { folder: string; script: string; validate: Validator };
  /** Rules whose appearance in an edited file means that a fix broke its syntax. */
  syntaxRules?: readonly string[];
  /** The workflow's own records of a decision. They are written, and undone, together with it. */
  records?(decision: FixDecision): { proposals: Proposal[]; notes: string[] };
}
