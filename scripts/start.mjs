// `npm start` audits the bundled examples; `npm start -- <command or path>` runs the CLI as given.
import { spawnSync } from "node:child_process";
import { cli, prepare, root } from "./workspace.mjs";

prepare();

const args = process.argv.slice(2);
const namesTarget = args[0] !== undefined && (!args[0].startsWith("-") || /^(-h|-V|--help|--version)$/.test(args[0]));
const { status } = spawnSync(process.execPath, [cli, ...(namesTarget ? args : ["examples", ...args])], {
  cwd: namesTarget ? (process.env.INIT_CWD ?? root) : root,
  stdio: "inherit",
});
// The examples have defects on purpose, so finding them is not a failure.
process.exitCode = !namesTarget && status === 1 ? 0 : (status ?? 1);
