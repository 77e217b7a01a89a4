// Installs and builds the workspace when its inputs have changed. Needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cli = join(root, "apps/cli/dist/audit.js");

/** npm hands its own flags down to a `prepare` script, where pnpm would obey them too. */
const INHERITED_FLAG = /^npm_config_(?:force|global|location|prefix|dry_run|omit|include|only|production)$/i;

const packages = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
  .filter((folder) => existsSync(join(root, folder, "package.json")));

/**
 * Runs a program of the workspace and returns its exit code.
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function run([program = "", ...args], stdio = "inherit") {
  const PATH = `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAG.test(name)));
  const env = { ...inherited, PATH, TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" };
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio, shell: process.platform === "win32" });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  return status ?? 1;
}

/**
 * Runs a step unless its stamp shows that it already ran on the same files.
 * @param {{ name: string, inputs: string[], outputs: string[], command: string[] }} step
 */
function once({ name, inputs, outputs, command }) {
  const stamp = join(root, "node_modules", `.${name}-stamp`);
  const hash = createHash("sha256");
  for (const input of inputs.sort()) hash.update(input).update(readFileSync(join(root, input)));
  const wanted = hash.digest("hex");
  if ([stamp, ...outputs].every((path) => existsSync(path)) && readFileSync(stamp, "utf8") === wanted) return;

  // Set-up talks on stderr, so that `npm start -- --format json` can be piped.
  console.error(`Running ${name}…`);
  const status = run(command, ["ignore", 2, 2]);
  if (status !== 0) process.exit(status);
  writeFileSync(stamp, wanted);
}

/** @param {string} folder */
function buildInputs(folder) {
  const sources = readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" });
  const files = readdirSync(join(root, folder)).filter((name) => /^(?:package|tsconfig)\.json$|\.mjs$/.test(name));
  return [...files, ...sources.filter((name) => name.endsWith(".ts")).map((name) => join("src", name))].map((name) =>
    join(folder, name),
  );
}

/** @param {string[]} flags */
function installCommand(...flags) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return [
    "npx",
    "--yes",
    packageManager,
    "install",
    "--frozen-lockfile",
    "--config.confirmModulesPurge=false",
    ...flags,
  ];
}

const installInputs = ["pnpm-lock.yaml", "pnpm-workspace.yaml"];
const allBuildInputs = () => ["pnpm-lock.yaml", "tsconfig.base.json", ...packages.flatMap(buildInputs)];

/** Installs and builds everything. */
export function prepare() {
  once({
    name: "install",
    inputs: installInputs,
    outputs: [join(root, "node_modules/.bin")],
    command: installCommand(),
  });
  once({
    name: "build",
    inputs: allBuildInputs(),
    outputs: [cli, ...packages.map((folder) => join(root, folder, "dist"))],
    command: ["turbo", "run", "build", "--output-logs=errors-only"],
  });
}

/** Installs and builds no more than the `audit` command needs. */
export function bundleCli() {
  once({
    name: "cli-install",
    inputs: installInputs,
    outputs: [join(root, "apps/cli/node_modules")],
    command: installCommand("--filter=@audit/cli...", "--prod=false", "--ignore-scripts"),
  });
  once({
    name: "cli-build",
    inputs: allBuildInputs(),
    outputs: [cli],
    command: ["npm", "--prefix", "apps/cli", "run", "--silent", "build"],
  });
}
