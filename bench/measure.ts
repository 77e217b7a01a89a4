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

const BIN = fileURLToPath(new URL("../apps/cli/dist/audit.js", import.meta.url));

function median(values: number[]): number {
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
  const folder = mkdtempSync(join(tmpdir(), "audit-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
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

/** The median of three cold runs of the built CLI, with an empty environment and, unless one is given, an empty home. */
export function timeCli(args: string[], cwd: string, home = generate()): CliTiming {
  const probe = generate([
    [
      "peak.cjs",
      'process.on("exit", () => require("fs").writeFileSync(__dirname + "/peak", String(process.resourceUsage().maxRSS)));',
    ],
  ]);
  const runs = Array.from({ length: 3 }, () => {
    const start = performance.now();
    const command = ["--require", join(probe, "peak.cjs"), BIN, ...args, "--format", "json"];
    const env = { PATH: process.env.PATH, HOME: home };
    const { status, stdout, stderr } = spawnSync(process.execPath, command, {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 1 << 30,
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0 && status !== 1) throw new Error(`audit ${args.join(" ")} ended with ${status}: ${stderr}`);
    return { seconds, mebibytes: Number(readFileSync(join(probe, "peak"), "utf8")) / 1024, stdout };
  });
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
