import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Report } from "../packages/core/src/index.ts";

export interface Result {
  what: string;
  figure: string;
  bar: string;
  holds: boolean;
}

export const BIN = fileURLToPath(new URL("../apps/cli/dist/audit.js", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "audit-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median of five runs in seconds, after one to warm up. */
export function timeCall(call: () => unknown): number {
  const times = Array.from({ length: 6 }, () => {
    const start = performance.now();
    call();
    return (performance.now() - start) / 1000;
  });
  return median(times.slice(1));
}

/** A folder of generated files, which is removed at exit. */
export function generate(files: Iterable<[path: string, text: string]> = []): string {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export interface CliTiming {
  seconds: number;
  /** Peak resident memory of the CLI's own process. */
  mebibytes: number;
  report: Report;
}

const PEAK_PROBE =
  'process.on("exit", () => require("fs").writeFileSync(__dirname + "/peak", String(process.resourceUsage().maxRSS)));';

/** One run of Node in a new process, with an empty environment and, unless one is given, an empty home. */
export function timeNode(args: string[], cwd: string, home?: string): Omit<CliTiming, "report"> & { stdout: string } {
  const probe = generate([["peak.cjs", PEAK_PROBE]]);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--require", join(probe, "peak.cjs"), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: home ?? probe },
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} ended with ${status}: ${stderr}`);
  return { seconds, mebibytes: Number(readFileSync(join(probe, "peak"), "utf8")) / 1024, stdout };
}

/** The median of three runs of the built CLI. */
export function timeCli(args: string[], cwd: string, home?: string): CliTiming {
  const runs = Array.from({ length: 3 }, () => timeNode([BIN, ...args, "--format", "json"], cwd, home));
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    mebibytes: median(runs.map(({ mebibytes }) => mebibytes)),
    report: JSON.parse(runs[0]?.stdout ?? ""),
  };
}

/** A timing held to its bars. */
export function within(
  what: string,
  { seconds, mebibytes }: CliTiming,
  bar: { seconds: number; mebibytes: number },
): Result {
  return {
    what,
    figure: `${seconds.toFixed(2)} s, ${Math.round(mebibytes)} MiB`,
    bar: `${bar.seconds} s, ${bar.mebibytes} MiB`,
    holds: seconds < bar.seconds && mebibytes < bar.mebibytes,
  };
}
