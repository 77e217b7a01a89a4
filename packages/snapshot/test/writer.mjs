// A writer in a process of its own: node writer.mjs <root> <job as JSON>
// A job's `fault` strikes the nth call that changes the disk: the process is killed, or the call fails with that code.
// Its `rivalFolder` is made by someone else just after the writer has found it missing.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [root, job] = [process.argv[2], JSON.parse(process.argv[3])];
let calls = 0;

function strike() {
  if (++calls !== job.at) return undefined;
  if (job.fault === "kill") process.kill(process.pid, "SIGKILL");
  return Object.assign(new Error(job.fault), { code: job.fault });
}

for (const name of ["open", "writeFile", "mkdir", "unlink", "chmod"]) {
  const real = fs.promises[name];
  fs.promises[name] = (...args) => {
    const error = strike();
    return error ? Promise.reject(error) : real(...args);
  };
}
for (const name of ["fsync", "rename"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    const error = strike();
    return error ? args.at(-1)(error) : real(...args);
  };
}
const { realpath } = fs.promises;
let wasOvertaken = false;
fs.promises.realpath = (path) =>
  realpath(path).catch((error) => {
    if (path === job.rivalFolder) wasOvertaken = fs.mkdirSync(path, { recursive: true }) !== undefined;
    throw error;
  });
syncBuiltinESMExports();

const { applyChange, planChange, projectStore } = await import(job.library);
const outcome = await planChange([{ edits: job.edits, reason: "test" }], [root]).then(
  (plan) => applyChange(plan, { store: projectStore(root), now: new Date(), command: "test" }),
  (refused) => ({ refused }),
);
console.log(JSON.stringify({ ...outcome, refused: outcome.refused?.message, calls, wasOvertaken }));
