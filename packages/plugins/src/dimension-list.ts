import type { Severity } from "@audit/core";

export type Analysis = "static" | "runtime" | "necessity";
export type Mode = Analysis | "all";

/** Each is a check. `prefix` starts the numbers of its findings in a recorded report. */
export const DIMENSIONS: readonly { id: string; analysis: Analysis; prefix: string }[] = [
  { id: "workflow", analysis: "static", prefix: "SA-WF" },
  { id: "prompt", analysis: "static", prefix: "SA-AGT" },
  { id: "rule", analysis: "static", prefix: "SA-RC" },
  { id: "hook", analysis: "static", prefix: "SA-HK" },
  { id: "hallucination", analysis: "runtime", prefix: "HD" },
  { id: "effectiveness", analysis: "runtime", prefix: "EA" },
  { id: "convergence", analysis: "runtime", prefix: "CV" },
  { id: "patterns", analysis: "runtime", prefix: "RT" },
  { id: "necessity", analysis: "necessity", prefix: "NEC" },
];

export const PRIORITY: Record<Severity, string> = { critical: "P1", high: "P1", medium: "P2", low: "P3" };
