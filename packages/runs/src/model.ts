// Throughout, `undefined` means that the run did not record it. It is never read as zero.
import type { InputError, Place, SourceText } from "@audit/core";

export interface QualitySnapshot {
  findings: number;
  critical: number | undefined;
}

export interface Phase {
  name: string;
  at: Place;
  status: string | undefined;
  /** `null` when the phase says that it produced none. */
  artifact: string | null | undefined;
  startedAt: Date | undefined;
  completedAt: Date | undefined;
  durationMs: number | undefined;
  timeoutMs: number | undefined;
  /** The checkpoint gives no timeout, so `timeoutMs` is Rune's default. */
  hasDefaultTimeout: boolean;
  retries: number | undefined;
  /** From 0 to 100. */
  passRate: number | undefined;
  agents: number | undefined;
  quality: { before: QualitySnapshot; after: QualitySnapshot } | undefined;
}

/** One pass of review and repair. */
export interface Round {
  at: Place;
  round: number;
  before: number | undefined;
  after: number | undefined;
}

export interface Checkpoint {
  id: string;
  source: SourceText;
  nonce: string | undefined;
  isComplete: boolean;
  startedAt: Date | undefined;
  endedAt: Date | undefined;
  durationMs: number | undefined;
  /** In the order of the file. */
  phases: Phase[];
  rounds: Round[];
  retryBudget: { at: Place; used: number; allowed: number } | undefined;
}

export interface ReviewFinding {
  id: string;
  at: Place;
  title: string;
  body: string;
  severity: string | undefined;
  file: string | undefined;
  line: number | undefined;
  /** The author first, then those who also flagged it. */
  agents: string[];
  /** The lines of code that it quotes. */
  quote: string[];
  /** Such as `FIXED` or `FALSE_POSITIVE`. */
  resolution: string | undefined;
}

export interface Review {
  source: SourceText;
  round: number;
  findings: ReviewFinding[];
  /** Whether a resolution report says what became of them. */
  isResolved: boolean;
}

export interface QaVerdict {
  phase: string;
  at: Place;
  score: number | undefined;
  retries: number | undefined;
  items: { at: Place; verdict: string; evidence: string }[];
}

export interface PhaseEvent {
  at: Place;
  event: string;
  phase: string;
  score: number | undefined;
  elapsedMs: number | undefined;
}

/** A file that a checkpoint or a log says a phase produced. */
export interface Artifact {
  phase: string;
  at: Place;
  /** As written. */
  name: string;
  /** Absolute. */
  path: string;
  exists: boolean;
  /** Its text, when it is a text file. */
  source: SourceText | undefined;
}

export interface Task {
  id: string;
  at: Place;
  worker: string | undefined;
  status: "done" | "failed" | "unfinished" | "other";
  /** It gives a commit hash, a citation or a test result. */
  hasProof: boolean;
  files: string[];
}

export interface Work {
  tasks: Task[];
  claimedAgents: { at: Place; count: number } | undefined;
}

export interface Run extends Checkpoint {
  /** Whether its folder under `tmp/arc` is still there. */
  hasFolder: boolean;
  reviews: Review[];
  verdicts: QaVerdict[];
  events: PhaseEvent[];
  artifacts: Artifact[];
  work: Work;
}

/** The runs that an analysis looks at. */
export interface RunSet {
  project: string;
  /** Where the checkpoints are. Findings about several runs point here, so that they keep their identity. */
  folder: string;
  /** Oldest first. */
  runs: Run[];
  /** How many checkpoints were read, chosen or not. */
  checkpoints: number;
  examined: number;
  /** The files that had to be left out. */
  problems: InputError[];
}
