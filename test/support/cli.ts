import { spawnSync } from "node:child_process";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { main } from "../../apps/cli/src/main.ts";
import { tempFolder } from "./files.ts";
import { checkedReport, TODAY } from "./reports.ts";

export { placesOf, TODAY } from "./reports.ts";

/** The bundled program, for tests that need a process of its own. `npm test` builds it first. */
export const BIN = fileURLToPath(new URL("../../apps/cli/dist/audit.js", import.meta.url));

const bareEnv = (home, env) => ({ PATH: process.env.PATH, HOME: home ?? tempFolder(), ...env });

/** Runs the command line in this process, with an empty home and no terminal. */
export async function cli(args, cwd, { home = undefined, env = {}, ...host } = {}) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const output = { stdout: "", stderr: "" };
  for (const [name, stream] of Object.entries({ stdout, stderr })) {
    stream.on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  const exit = await main(args, { cwd, env: bareEnv(home, env), stdin, stdout, stderr, ...host });
  await new Promise(setImmediate);
  return { exit, ...output };
}

/** The JSON report of a run on a fixed date, checked against its schema, with `exit` and `check(id)` added. */
export async function report(args, cwd, options = {}) {
  const date = args.includes("--now") ? [] : ["--now", TODAY];
  const { exit, stdout, stderr } = await cli([...args, ...date, "--format", "json"], cwd, options);
  if (!stdout) throw new Error(`exit ${exit}: ${stderr}`);
  return { ...checkedReport(stdout), exit, stderr };
}

export function spawnCli(args, cwd, { home = undefined, env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, env: bareEnv(home, env), encoding: "utf8", ...options });
}
