import type { Language } from "./language.ts";

export const shell: Language = {
  grammar: "bash",
  files: /\.(?:sh|bash|zsh)$/,
  shebang: /\b(?:ba|z|da)?sh\b/,
  // A variable is the project's own wherever it is set, which `isEnvironmentVariable` tells.
  definitions: ["function_definition.name"],
  variables: [],
  functions: ["function_definition"],
  types: [],
  enums: {},
  calls: [],
};
