import type { Readable, Writable } from "node:stream";
import { toPosix } from "@audit/repo";
import type { TerminalOptions } from "@audit/report";
import type { AuditOptions, Surroundings } from "@audit/suite";

export type Output = Writable & { isTTY?: boolean; columns?: number };

/** The process as the CLI sees it. Tests bring their own. */
export interface Host {
  cwd: string;
  env: Record<string, string | undefined>;
  stdin: Readable & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
  /** Settings for `--online` that no flag can give. */
  net?: Exclude<AuditOptions["online"], boolean>;
}

export function surroundingsOf({ cwd, env }: Host): Surroundings {
  return { cwd, env, home: env.HOME || env.USERPROFILE };
}

export function terminalOf(stream: Output | undefined, { cwd, env }: Host): TerminalOptions {
  const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== "0";
  const color = stream && !env.NO_COLOR && (isForced || (stream.isTTY === true && env.TERM !== "dumb"));
  return { color: Boolean(color), width: (stream?.isTTY && stream.columns) || 120, cwd: toPosix(cwd) };
}

/** Whether someone is there to answer. A script or a CI job is never left waiting. */
export function isInteractive(host: Host): boolean {
  const { stderr, env } = host;
  return stderr.isTTY === true && host.stdin.isTTY === true && (!env.CI || env.CI === "false") && env.TERM !== "dumb";
}
