/** In the bundle, tree-sitter's grammars lie beside the chunks. */
export const wasmFolder = (): string => import.meta.dirname;
