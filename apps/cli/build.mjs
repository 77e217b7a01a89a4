// Bundles the CLI with everything it needs, so that it installs alone and starts without resolving hundreds of modules.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/audit.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["@audit/source"],
  mainFields: ["module", "main"],
  minifySyntax: true,
  minifyWhitespace: true,
  // The CommonJS dependencies expect these.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = import.meta.url;',
  },
  metafile: true,
  logLevel: "warning",
});
chmodSync("dist/audit.js", 0o755);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(metafile));
