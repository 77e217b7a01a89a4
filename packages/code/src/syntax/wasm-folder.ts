import { createRequire } from "node:module";
import { dirname } from "node:path";

/** Where the parser and its grammars lie. A bundle that carries its own copies puts another module in this one's place. */
export const wasmFolder = (): string => dirname(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm"));
