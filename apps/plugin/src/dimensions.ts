import { type Finding, listOf, nearMiss, Refusal, type Severity } from "@audit/core";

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

export interface Scope {
  mode: Mode;
  /** The dimensions to audit, by where they are found. */
  inFiles: string[];
  inRuns: string[];
  /** Some dimensions of the mode are left out. */
  isPartial: boolean;
}

export interface ScopeRequest {
  /** By default, whatever `dimensions` and `arcId` call for, and otherwise `static`. */
  mode?: Mode | undefined;
  dimensions?: readonly string[] | undefined;
  /** Analyse this run alone. */
  arcId?: string | undefined;
  /** How many of the newest complete runs to analyse. Default 5. */
  runs?: number | undefined;
}

/** Throws a Refusal for a request that contradicts itself. */
export function scopeOf({ mode: asked, dimensions = [], arcId, runs }: ScopeRequest): Scope {
  const named = dimensions.filter((name) => name !== "all").map(dimensionNamed);
  const runFlag = arcId !== undefined ? "--arc-id" : runs !== undefined && "--runs";
  const [only, another] = new Set(named.map(({ analysis }) => analysis));
  const mode = asked ?? (another ? "all" : (only ?? (runFlag ? "runtime" : "static")));
  const inMode = DIMENSIONS.filter(({ analysis }) => mode === "all" || analysis === mode);

  const stray = named.find((dimension) => !inMode.includes(dimension));
  if (stray) throw new Refusal(`--dimension ${stray.id} belongs to --mode ${stray.analysis}, not ${mode}.`);
  const chosen = named.length > 0 ? inMode.filter((dimension) => named.includes(dimension)) : inMode;
  const inFiles = chosen.filter(({ analysis }) => analysis === "static").map(({ id }) => id);
  const inRuns = chosen.filter(({ analysis }) => analysis !== "static").map(({ id }) => id);
  if (runFlag && inRuns.length === 0) throw new Refusal(`${runFlag} needs --mode runtime, necessity or all.`);
  return { mode, inFiles, inRuns, isPartial: chosen.length < inMode.length };
}

function dimensionNamed(name: string): (typeof DIMENSIONS)[number] {
  const ids = DIMENSIONS.map(({ id }) => id);
  const found = DIMENSIONS.find(({ id }) => id === name.toLowerCase().replace(/^agent$/, "prompt"));
  if (found) return found;
  const similar = nearMiss(name, ids);
  throw new Refusal(
    `--dimension: there is no "${name}". ${similar ? `Did you mean ${similar}?` : `Choose from ${listOf(ids)}.`}`,
  );
}

export interface Numbered {
  finding: Finding;
  /** Such as `SA-HK-003`. Numbers restart in each run; the fingerprint is what lasts. */
  id: string;
}

export function numbered(findings: readonly Finding[]): Numbered[] {
  const counts = new Map<string, number>();
  return findings
    .filter(({ confidence }) => confidence !== "speculative")
    .map((finding) => {
      const prefix = DIMENSIONS.find(({ id }) => id === finding.check)?.prefix ?? "SA-FILE";
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
      return { finding, id: `${prefix}-${String(counts.get(prefix)).padStart(3, "0")}` };
    });
}
