import type { Progress, Prompter, Report, Selection } from "@audit/core";
import type { NetOptions } from "@audit/net";
import type { Files, Workspace } from "@audit/repo";
import type { PlannedText } from "@audit/snapshot";
import type { ReviewOptions } from "./review.ts";
import type { ClaimsRequest } from "./workflows/claims.ts";
import type { ContextRequest } from "./workflows/context.ts";
import type { InstructionsRequest } from "./workflows/instructions.ts";
import type { MemoryRequest } from "./workflows/memory.ts";
import type { PluginRequest } from "./workflows/plugin.ts";
import type { WorkflowName } from "./workflows/registry.ts";
import type { SkillsRequest } from "./workflows/skills.ts";

/** Where a run takes place. Nothing here is read from the process: the host passes on what it wants used. */
export interface Surroundings {
  cwd: string;
  /** Without it, nothing installed for the user is looked at. */
  home?: string | undefined;
  /** Variables such as `PATH` and `CLAUDE_CONFIG_DIR`. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** A change that is waiting for approval. Paths are from the report's root. */
export interface Preview {
  files: PlannedText[];
  fixes: { title: string; safety: "safe" | "unsafe"; warning?: string | undefined; file: string; line: number }[];
  /** A script of the audited folder that approving the change runs. */
  runs?: string | undefined;
}

export interface FixOptions {
  /** Approves the safe fixes without asking. Those that run a script also need `workflow` to be named. */
  yes?: boolean;
  /** With `yes`, approves the unsafe ones too. */
  unsafe?: boolean;
  /** Called with the findings before any question about fixing them. */
  onFindings?(report: Report): void;
  /** Called with each diff, before it is approved. */
  onPreview?(preview: Preview): void;
}

export interface AuditOptions extends Surroundings, Selection {
  /** By default, every workflow that applies under `targets`. */
  workflow?: WorkflowName | undefined;
  /** Paths, or whatever else the workflow takes, such as a name. */
  targets?: readonly string[];
  /** The date to judge age by. By default, today. */
  now?: Date | undefined;
  /** Allows network requests. */
  online?: boolean | NetOptions | undefined;
  /** Offers the fixes. With neither `yes` nor a `prompter`, they are previewed and nothing is written. */
  fix?: FixOptions | undefined;
  /** Lets a model judge what code cannot. */
  review?: ReviewOptions | undefined;
  /** A config file to use instead of the project's. `false` also disregards suppression comments. */
  config?: string | false | undefined;
  /** `update` accepts the present findings into the project's baseline; `false` disregards it. */
  baseline?: "update" | false | undefined;
  /** A git revision. Only what the changes since then touch or break is reported. */
  changed?: string | undefined;
  /** Keeps this run in the ledger. */
  record?: boolean | undefined;
  /** Writes nothing, whatever else is asked for. */
  dryRun?: boolean | undefined;
  prompter?: Prompter | undefined;
  progress?: Progress | undefined;
  /** Told what a person should see while the run goes on, such as which folder is about to be read. */
  announce?: ((text: string) => void) | undefined;
  /** Stands in for the disk, as for an editor's unsaved buffers. */
  files?: Files | undefined;
  /** An earlier run's view, whose listings and histories still hold. */
  workspace?: Workspace | undefined;
  /** A target also stands for the plugin, or the folder of personal memories, that holds it. */
  enclosing?: boolean | undefined;

  context?: ContextRequest;
  claims?: ClaimsRequest;
  memory?: MemoryRequest;
  instructions?: InstructionsRequest;
  plugin?: PluginRequest;
  skills?: SkillsRequest;
}
