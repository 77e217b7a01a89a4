// Brings the workspace up to date, then runs the given program in it.
import { prepare, run } from "./workspace.mjs";

prepare();
const command = process.argv.slice(2);
if (command.length > 0) process.exitCode = run(command);
