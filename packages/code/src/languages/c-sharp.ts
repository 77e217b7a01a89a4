import type { Language } from "./language.ts";

export const cSharp: Language = {
  grammar: "c-sharp",
  files: /\.cs$/,
  definitions: [
    "class_declaration.name",
    "struct_declaration.name",
    "interface_declaration.name",
    "record_declaration.name",
    "delegate_declaration.name",
    "enum_declaration.name",
    "enum_member_declaration.name",
    "method_declaration.name",
    "property_declaration.name",
    "event_declaration.name",
    "parameter.name",
  ],
  variables: ["variable_declarator.name"],
  functions: ["block"],
  types: ["enum_member_declaration_list"],
  enums: { enum_declaration: ["enum_member_declaration"] },
  calls: ["invocation_expression", "attribute"],
};
