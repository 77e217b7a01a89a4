import type { Language } from "./language.ts";

export const rust: Language = {
  grammar: "rust",
  files: /\.rs$/,
  definitions: [
    "function_item.name",
    "function_signature_item.name",
    "struct_item.name",
    "enum_item.name",
    "union_item.name",
    "trait_item.name",
    "type_item.name",
    "associated_type.name",
    "mod_item.name",
    "macro_definition.name",
    "const_item.name",
    "static_item.name",
    "enum_variant.name",
    "field_declaration.name",
    "parameter.pattern",
  ],
  variables: [],
  functions: ["block"],
  types: ["declaration_list", "field_declaration_list", "enum_variant_list", "parameters"],
  enums: { enum_item: ["enum_variant"] },
  calls: ["call_expression", "attribute"],
};
