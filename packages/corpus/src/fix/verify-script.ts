import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { causeOf, listOf, maskSecrets, paths, truncate } from "@audit/core";
import { findProgram, searchPathOf } from "@audit/repo";
import type { Validator } from "@audit/snapshot";

export interface VerifyOptions {
  /** Where the script finds `bash`, `jq` and the rest. */
  searchPath?: string | undefined;
  /** Default 60,000. */
  timeoutMs?: number | undefined;
}

const KEPT_OUTPUT = 1 << 20;

/**
 * Runs the sandbox's `verify.sh`. Being audited code, it gets no credentials and an empty home;
 * and an inherited CTX_ROOT would have it check the live folder instead of the copy.
 */
export function verifyScript({
  searchPath = "/usr/local/bin:/usr/bin:/bin",
  timeoutMs = 60_000,
}: VerifyOptions): Validator {
  return async ({ folder, scratch }) => {
    if (!existsSync(paths.join(folder, "verify.sh")))
      return "verify.sh is missing from the copy, which holds no link that leads out of the folder";
    const env = { PATH: searchPathOf({ PATH: searchPath }), HOME: scratch, TMPDIR: scratch, LANG: "C.UTF-8" };
    const bash = findProgram("bash", env);
    if (!bash) return "bash is not on the PATH, and verify.sh needs it";
    // Its own process group, so that whatever it starts can be stopped with it.
    const child = spawn(bash, ["verify.sh"], { cwd: folder, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        if (output.length < KEPT_OUTPUT) output += text;
      });
    }

    const stop = (): void => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
    };
    process.once("exit", stop);
    let timer: NodeJS.Timeout | undefined;
    const objection = await new Promise<string | undefined>((resolve) => {
      timer = setTimeout(() => resolve(`verify.sh did not finish within ${timeoutMs / 1000} s`), timeoutMs);
      child.on("error", (error) => resolve(`bash could not be started for verify.sh: ${causeOf(error)}`));
      // A background process would hold the pipes open, and "close" would never come.
      child.on("exit", stop);
      child.on("close", (code, signal) => resolve(code === 0 ? undefined : failure(signal ?? `exit ${code}`, output)));
    });
    clearTimeout(timer);
    process.off("exit", stop);
    stop();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    return objection;
  };
}

function failure(how: string, output: string): string {
  const lines = maskSecrets(output)
    .split("\n")
    .map((line) => truncate(line.trim(), 200))
    .filter(Boolean);
  const failed = lines.filter((line) => line.startsWith("[FAIL]"));
  const detail = listOf(failed.length > 0 ? failed : lines.slice(-1), "and", 3);
  return `verify.sh failed on the sandbox copy (${how})${detail && `: ${detail}`}`;
}
