import type { AuditResult, AuditSettings, Check, Report } from "@audit/core";
import type { Judge } from "@audit/judge";
import type { Workspace } from "@audit/repo";
import type { FixPolicy } from "@audit/snapshot";
import type { Overlay } from "../fix/harm.ts";
import type { AuditOptions } from "../options.ts";
import type { Config } from "../project/config-schema.ts";
import type { ProjectLedger } from "../project-ledger.ts";
import type { Locations } from "../surroundings.ts";

export interface Request extends Locations {
  options: AuditOptions;
  workspace: Workspace;
}

export interface JobSettings extends AuditSettings {
  workspace: Workspace;
  /** Present when a model may be asked. */
  judge?: Judge | undefined;
  /** The project's settings for single workflows. What the caller asks for comes first. */
  config?: Pick<Config, "context" | "claims" | "plugin"> | undefined;
}

/** One workflow on one target. */
export interface Job {
  /** The target's absolute path. */
  path: string;
  /** Only reads. It is called again after a write, with a fresh workspace. */
  run(settings: JobSettings): Promise<AuditResult>;
  /** The folder of its snapshots, where that is not the project's. */
  store?: string;
  /** Without it, the job's fixes are never applied. */
  policy?(settings: JobSettings): FixPolicy;
}

/** A run whose checks and fixes are done. */
export interface FinishedRun {
  request: Request;
  settings: JobSettings;
  ledger: ProjectLedger;
  /** Audits the same targets again, as they are now or with an overlay. */
  rerun(overlay?: Overlay): Promise<Report>;
}

export interface Workflow {
  checks: readonly Check<never>[];
  /** The jobs for `audit <workflow> [targets…]`. Throws a Refusal or an InputError when the targets mean nothing. */
  named(targets: readonly string[], request: Request): Promise<Job[]>;
  /** The jobs for whatever of this workflow's lies at or under a path that exists. */
  discover(path: string, request: Request): Promise<Job[]>;
  /**
   * Under `audit <workflow>`, the folder whose `.audit` holds the recorded runs and the model's answers, in place of
   * the project's. It is asked after `named`; `undefined` keeps nothing.
   */
  stateRoot?(request: Request): string | undefined;
  /** The workflow's own last step, which may write. It runs only under `audit <workflow>`, before the run is recorded. */
  finish?(report: Report, run: FinishedRun): Promise<Report>;
}
