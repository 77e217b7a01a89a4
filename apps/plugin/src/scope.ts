import { listOf, nearMiss, Refusal } from "@audit/core";
import { DIMENSIONS, type Mode } from "@audit/plugins";
import type { MemoryRequest } from "@audit/rune";

export interface Scope {
  mode: Mode;
  /** The dimensions to audit, by where they are found. */
  inFiles: string[];
  inRuns: string[];
  /** Some dimensions of the mode are left out. */
  isPartial: boolean;
}

export interface ScopeRequest extends Pick<MemoryRequest, "arcId" | "runs"> {
  /** By default, whatever `dimensions` and `arcId` call for, and otherwise `static`. */
  mode?: Mode | undefined;
  dimensions?: readonly string[] | undefined;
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
