// Runs the packed command on the oldest and the newest Node that it supports.
import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { bareEnv, run, writeFiles } from "./programs.ts";
import { cliTarball, type Tarballs } from "./tarballs.ts";

/** Keep these in step with .github/workflows/test.yml. */
const VERSIONS = ["20.19", "26"];

/** The programs that AUDIT_NODES lists, as a PATH does, or else conda-forge's builds. */
async function findNodes(folder: string): Promise<string[]> {
  if (process.env.AUDIT_NODES) return process.env.AUDIT_NODES.split(delimiter);
  await run(["micromamba", "--version"], folder).catch(() =>
    assert.fail(`Install micromamba, or set AUDIT_NODES to the paths of Node ${VERSIONS.join(" and ")}.`),
  );
  const nodes: string[] = [];
  for (const version of VERSIONS) {
    const prefix = join(folder, `node-${version}`);
    const source = ["--override-channels", "--channel", "conda-forge", `nodejs=${version}`];
    await run(["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, ...source], folder);
    nodes.push(join(prefix, "bin/node"));
  }
  return nodes;
}

/** A repository whose one defect takes git to prove. */
async function makeProject(project: string, env: NodeJS.ProcessEnv): Promise<void> {
  writeFiles(project, { "CLAUDE.md": "Totals are in `src/cart.ts`.\n", "src/cart.ts": "export const total = 1;\n" });
  const git = (...args: string[]) =>
    run(["git", "-c", "user.name=audit", "-c", "user.email=audit@example.com", ...args], project, { env });
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--message=Add the cart");
  await git("mv", "src/cart.ts", "src/basket.ts");
  await git("commit", "--quiet", "--message=Rename the cart");
}

async function checkNode(node: string, command: string, folder: string): Promise<string> {
  const [project, env] = [join(folder, "project"), bareEnv(folder)];
  await makeProject(project, env);
  const audit = (...args: string[]) => run([node, command, ...args], project, { env, isQuiet: true });
  assert.match(await audit("--help"), /^Usage: audit/);
  for (const format of ["text", "json", "sarif", "html"])
    assert.match(await audit("--format", format, "--fail-on", "none"), /src\/basket\.ts/);
  return (await run([node, "--version"], folder)).trim();
}

export async function checkNodes(folder: string, packing: Promise<Tarballs>): Promise<string> {
  const [nodes, tarballs] = await Promise.all([findNodes(folder), packing]);
  await run(["tar", "-xzf", cliTarball(tarballs)], folder);
  const command = join(folder, "package/dist/audit.js");
  const versions = await Promise.all(
    nodes.map((node, index) => checkNode(node, command, join(folder, `run-${index}`))),
  );
  return `the packed command runs on Node ${versions.join(" and ")}, with nothing on stderr`;
}
