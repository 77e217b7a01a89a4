// Runs the fuzz tests for longer, from a fresh seed. AUDIT_SEED repeats a run, and AUDIT_RUNS sets its length.
import { prepare, run } from "./workspace.mjs";

process.env.AUDIT_SEED ??= String(Date.now() % 1e9);
process.env.AUDIT_RUNS ??= "50000";
console.log(`AUDIT_SEED=${process.env.AUDIT_SEED} AUDIT_RUNS=${process.env.AUDIT_RUNS}`);
prepare();
process.exitCode = run(["vitest", "run", "apps/cli/test/fuzz.test.ts"]);
