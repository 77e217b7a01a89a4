// `pnpm bench [name…]` runs the benchmarks in bench/cases, and exits 1 when one misses its bar.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Result } from "./measure.ts";

const all = readdirSync(new URL("cases", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`No benchmark is named ${unknown}. There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  const { run }: { run(): Promise<Result[]> } = await import(`./cases/${name}.ts`);
  for (const { what, figure, bar, holds } of await run()) {
    console.log(`${holds ? "ok  " : "MISS"} ${name}: ${what}: ${figure} (bar: ${bar})`);
    if (!holds) process.exitCode = 1;
  }
}
