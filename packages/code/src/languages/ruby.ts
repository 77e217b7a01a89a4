import type { Language } from "./language.ts";

export const ruby: Language = {
  grammar: "ruby",
  files: /\.(?:rb|rake)$/,
  shebang: /\bruby\b/,
  definitions: [
    "class.name",
    "module.name",
    "method.name",
    "singleton_method.name",
    "method_parameters",
    "keyword_parameter.name",
    "optional_parameter.name",
  ],
  variables: ["assignment.left"],
  functions: ["method", "singleton_method", "do_block", "block"],
  types: [],
  enums: {},
  calls: ["call"],
};
