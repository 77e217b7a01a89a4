// Installs the project the ways that its users do, in an empty folder. It needs a build, the npm registry,
// and either micromamba or AUDIT_NODES.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkAction } from "./install/action.ts";
import { checkCliTarball, checkGitInstall, commitWorkTree } from "./install/command.ts";
import { checkLibraries } from "./install/libraries.ts";
import { checkNodes } from "./install/nodes.ts";
import { checkTarballs, packAll } from "./install/tarballs.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "audit-install-")));

/** Runs a check in a folder of its own. One that fails does not stop the others. */
async function check(name: string, run: (folder: string) => Promise<string>): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  try {
    console.log(`ok      ${name}: ${await run(folder)} (at ${Math.round(process.uptime())} s)`);
  } catch (error) {
    console.error(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

const repository = commitWorkTree(join(scratch, "audit.git"));
const tarballs = packAll(join(scratch, "packed"));
await Promise.all([
  check("git", async (folder) => checkGitInstall(folder, await repository)),
  check("action", async (folder) => checkAction(folder, await repository)),
  check("tarballs", async () => checkTarballs(await tarballs)),
  check("cli", async (folder) => checkCliTarball(folder, await tarballs)),
  check("nodes", (folder) => checkNodes(folder, tarballs)),
  check("libraries", async (folder) => checkLibraries(folder, await tarballs)),
]);

if (process.exitCode) console.error(`The files are kept in ${scratch}.`);
else rmSync(scratch, { recursive: true });
