import type { Language } from "./language.ts";

export const go: Language = {
  grammar: "go",
  files: /\.go$/,
  definitions: [
    "function_declaration.name",
    "method_declaration.name",
    "method_elem.name",
    "type_spec.name",
    "type_alias.name",
    "field_declaration.name",
    "parameter_declaration.name",
  ],
  variables: ["const_spec.name", "var_spec.name"],
  functions: ["block"],
  types: ["struct_type", "interface_type", "method_declaration", "parameter_list"],
  enums: {},
  calls: ["call_expression"],
};
