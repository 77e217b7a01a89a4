import type { Language } from "./language.ts";

export const python: Language = {
  grammar: "python",
  files: /\.pyi?$/,
  shebang: /\b(?:python|uv run)/,
  definitions: [
    "function_definition.name",
    "class_definition.name",
    "parameters",
    "typed_parameter",
    "default_parameter.name",
    "typed_default_parameter.name",
  ],
  variables: ["assignment.left"],
  functions: ["function_definition"],
  types: ["class_definition"],
  enums: { class_definition: ["expression_statement"] },
  calls: ["call"],
};
