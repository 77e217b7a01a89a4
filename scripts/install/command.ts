import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../workspace.mjs";
import { bareEnv, run, writeFiles } from "./programs.ts";
import { cliTarball, type Tarballs } from "./tarballs.ts";

/** Installs into an empty project, then audits, writes and undoes there, which loads the bundle's lazy parts too. */
async function installAndUse(folder: string, source: string[], name: string): Promise<string> {
  const project = join(folder, "project");
  writeFiles(project, { "package.json": { private: true }, "CLAUDE.md": "Read @docs/gone.md first.\n" });
  await run(["npm", "install", ...source], project);
  const installed = readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."));
  assert.equal(installed.length, 1, `it brought other packages: ${installed.join(", ")}`);

  // With these flags npx cannot fall back on a package of the same name in the registry.
  const npx = ["npx", "--offline", "--no", "--", name];
  const env = bareEnv(folder);
  const report = await run([...npx, "--format", "json", "--fail-on", "low"], project, { env, exit: 1 });
  const rules = JSON.parse(report).findings.map(({ rule }: { rule: string }) => rule);
  assert.deepEqual(rules, ["missing-import"]);

  const config = join(project, "audit.config.json");
  await run([...npx, "init"], project, { env });
  assert(JSON.parse(readFileSync(config, "utf8")).$schema, "audit init found no installed schema");
  await run([...npx, "undo", "--yes"], project, { env });
  assert(!existsSync(config), "audit undo left the config");
  return `installs alone, and npx ${name} audits, writes and undoes`;
}

export function checkCliTarball(folder: string, tarballs: Tarballs): Promise<string> {
  return installAndUse(folder, [cliTarball(tarballs)], "@audit/cli");
}

export function checkGitInstall(folder: string, repository: string): Promise<string> {
  return installAndUse(folder, ["--allow-git=root", `git+${pathToFileURL(repository)}`], "audit");
}

/** Makes a repository of the work tree as it stands, so that uncommitted changes are checked too. */
export async function commitWorkTree(repository: string): Promise<string> {
  await run(["git", "init", "--quiet", "--bare", repository], root);
  const settings = ["user.name=audit", "user.email=audit@example.com", "commit.gpgSign=false"];
  const git = ["git", `--git-dir=${repository}`, "--work-tree=.", ...settings.flatMap((setting) => ["-c", setting])];
  await run([...git, "add", "--all"], root);
  await run([...git, "commit", "--quiet", "--no-verify", "--message=Work tree"], root);
  return repository;
}
