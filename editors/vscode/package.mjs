// Packages the extension, with the built CLI inside as its server. It needs no network.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const packagePath = resolve(process.argv[2] ?? fileURLToPath(new URL("audit.vsix", import.meta.url)));
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

rmSync("dist", { recursive: true, force: true });
await build({
  absWorkingDir: process.cwd(),
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.cjs",
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  external: ["vscode"],
  minify: true,
  logLevel: "warning",
});

const { version } = JSON.parse(readFileSync("../../apps/cli/package.json", "utf8"));
cpSync("../../apps/cli/dist", "dist/server/dist", { recursive: true });
writeFileSync("dist/server/package.json", JSON.stringify({ type: "module", version }));
cpSync("../../LICENSE", "LICENSE");

await createVSIX({ packagePath, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
