import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Finding, Report } from "../../packages/core/src/index.ts";

/** Fixed, so that no finding comes or goes with the calendar. */
const NOW = "2026-12-01";
const TIMEOUT_MS = 300_000;

export interface Build {
  bin: string;
  digest: string;
}

export interface Found extends Finding {
  repository: string;
  /** The folder that `file` is relative to. */
  root: string;
}

export interface Survey {
  findings: Found[];
  /** The checks that crashed. */
  errors: string[];
  seconds: number;
}

/** `bin` is a bundle's entry point; the files beside it are part of the build. */
export function openBuild(bin: string): Build {
  if (!existsSync(bin)) throw new Error(`${bin}: no build is there`);
  const hash = createHash("sha256").update(`${NOW}\0${bin}`);
  for (const entry of readdirSync(dirname(bin), { withFileTypes: true })) {
    if (entry.isFile()) hash.update(readFileSync(join(dirname(bin), entry.name)));
  }
  return { bin, digest: hash.digest("hex").slice(0, 12) };
}

function runAudit(bin: string, tree: string): { report: Report; seconds: number } {
  const home = mkdtempSync(join(tmpdir(), "audit-home-"));
  const start = performance.now();
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [bin, "--format", "json", "--now", NOW], {
    cwd: tree,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
    encoding: "utf8",
    maxBuffer: 1 << 30,
    timeout: TIMEOUT_MS,
  });
  const seconds = (performance.now() - start) / 1000;
  rmSync(home, { recursive: true, force: true });
  if (signal || !stdout.startsWith("{")) throw new Error(`audit ended with ${signal ?? status}: ${stderr.trim()}`);
  return { report: JSON.parse(stdout), seconds };
}

/** The default findings of one build in one work tree. They are kept beside the tree until the build changes. */
export function survey(build: Build, repository: string, tree: string): Survey {
  const kept = `${tree}.${build.digest}.json`;
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));
  const { report, seconds } = runAudit(build.bin, tree);
  const result: Survey = {
    findings: report.findings
      .filter(({ confidence }) => confidence !== "speculative")
      .map((finding) => ({ ...finding, repository, root: report.root })),
    errors: report.audits.flatMap(({ audit, target, checks }) =>
      checks
        .filter(({ status }) => status === "error")
        .map(({ id, summary }) => `${audit} ${target} ${id}: ${summary}`),
    ),
    seconds,
  };
  writeFileSync(`${kept}.${process.pid}`, JSON.stringify(result));
  renameSync(`${kept}.${process.pid}`, kept);
  return result;
}
