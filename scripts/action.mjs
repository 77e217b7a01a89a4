// The GitHub Action's audit step: annotations, a job summary and, if asked for, a SARIF file.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { cli } from "./workspace.mjs";

const FLAGS = ["fail-on", "changed", "profile", "only", "skip", "config"];

/** @param {string} name */
const input = (name) => process.env[`INPUT_${name.toUpperCase().replaceAll("-", "_")}`]?.trim() ?? "";

const cwd = resolve(input("working-directory"));

/**
 * @param {"warning" | "error"} level
 * @param {string} message
 */
function annotate(level, message) {
  console.log(`::${level} title=audit::${message.trim().replace(/[%\r\n]/g, encodeURIComponent)}`);
}

/**
 * @param {string} format
 * @param {string} [output] A file to save the report to. The command refuses one that is not its own to replace.
 */
function audit(format, output) {
  const flags = FLAGS.filter(input).map((name) => `--${name}=${input(name)}`);
  // Written this way, a path cannot be taken for a flag, nor a folder called `skills` for the command.
  const paths = input("paths")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((path) => (isAbsolute(path) ? path : `./${path}`));
  const args = [cli, ...paths, ...flags, `--format=${format}`, ...(output ? [`--output=${output}`] : [])];
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 29,
  });
  if (error || (output ? status !== 0 && status !== 1 : !stdout))
    throw error ?? new Error(stderr || "audit gave no report");
  return { status: status ?? 2, stdout };
}

function report() {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`working-directory: ${cwd} is not a folder`);
  const shallow = spawnSync("git", ["rev-parse", "--is-shallow-repository"], { cwd, encoding: "utf8" });
  if (shallow.stdout?.trim() === "true") {
    annotate(
      "warning",
      "This checkout is shallow, so what only history can prove is missed. Give actions/checkout fetch-depth: 0.",
    );
  }

  const { status, stdout } = audit("github");
  process.stdout.write(stdout);
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, audit("markdown").stdout);
  if (input("sarif-file")) {
    const file = resolve(cwd, input("sarif-file"));
    mkdirSync(dirname(file), { recursive: true });
    audit("sarif", file);
  }
  return status;
}

try {
  process.exitCode = report();
} catch (error) {
  annotate("error", error instanceof Error ? error.message : String(error));
  process.exitCode = 2;
}
if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, `exit-code=${process.exitCode}\n`);
