// Loads the bundle's chunks, with V8's bytecode for them where the build left some for this very Node.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** Bytecode is valid only for the V8 that made it. */
const BYTECODE = `bytecode-${process.version}-${process.arch}`;

/** V8 refuses bytecode that was made under other flags, so writing and loading both start here. */
function tuneForShortRuns(): void {
  // Inlining makes the optimiser so slow that an audit is over before its work pays.
  setFlagsFromString("--no-turbo-inlining");
  // Most functions run too few times to be noticed by the interpreter, and too many to be left to it.
  setFlagsFromString("--always-sparkplug");
  // Nearly every pattern runs twice, so compiling it for the interpreter first is work wasted.
  setFlagsFromString("--no-regexp-tier-up");
  // An audit keeps what it reads, and a small young generation would copy it again and again.
  setFlagsFromString("--semi-space-growth-factor=16");
}

function compile(file: string, cachedData?: Buffer): Script {
  const source = `(function(exports,require,module,__filename){${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData });
}

/** The build's last step. */
export function writeBytecode(folder: string, chunks: readonly string[]): void {
  tuneForShortRuns();
  // Otherwise only each chunk's top level would be compiled.
  setFlagsFromString("--no-lazy");
  const scripts = new Map(chunks.map((name) => [name, compile(`${folder}/${name}`)]));
  setFlagsFromString("--lazy");
  mkdirSync(`${folder}/${BYTECODE}`);
  for (const [name, script] of scripts) writeFileSync(`${folder}/${BYTECODE}/${name}.bin`, script.createCachedData());
}

/** A `require` for the chunks in a folder. Any other name goes to Node. */
export function chunksIn(folder: string): (name: string) => unknown {
  const requireOther = createRequire(`${folder}/`);
  // New flags void the bytecode that Node has for its own modules, so the largest that every run needs comes first.
  requireOther("node:child_process");
  tuneForShortRuns();
  const hasBytecode = existsSync(`${folder}/${BYTECODE}`);
  const loaded = new Map<string, { exports: unknown }>();

  return function load(name: string): unknown {
    if (!name.startsWith("./")) return requireOther(name);
    let chunk = loaded.get(name);
    if (!chunk) {
      chunk = { exports: {} };
      loaded.set(name, chunk);
      const file = folder + name.slice(1);
      const bytecode = hasBytecode ? readFileSync(`${folder}/${BYTECODE}/${name}.bin`) : undefined;
      compile(file, bytecode).runInThisContext()(chunk.exports, load, chunk, file);
    }
    return chunk.exports;
  };
}
