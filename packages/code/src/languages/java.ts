import type { Language } from "./language.ts";

export const java: Language = {
  grammar: "java",
  files: /\.java$/,
  definitions: [
    "class_declaration.name",
    "interface_declaration.name",
    "record_declaration.name",
    "annotation_type_declaration.name",
    "enum_declaration.name",
    "enum_constant.name",
    "method_declaration.name",
    "formal_parameter.name",
  ],
  variables: ["variable_declarator.name"],
  functions: ["block", "constructor_body"],
  types: ["class_body", "interface_body", "enum_body"],
  enums: { enum_declaration: ["enum_constant"] },
  calls: ["method_invocation", "annotation"],
};
