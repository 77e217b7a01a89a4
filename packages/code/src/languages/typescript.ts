import type { Language } from "./language.ts";

/** TypeScript and JavaScript. The TSX grammar reads both, apart from casts in angle brackets. */
export const typescript: Language = {
  grammar: "tsx",
  grammarFor: (file) => (/\.[cm]?ts$/.test(file) ? "typescript" : "tsx"),
  files: /\.[cm]?[jt]sx?$/,
  shebang: /\b(?:node|bun|deno|tsx)\b/,
  definitions: [
    "function_declaration.name",
    "function_signature.name",
    "generator_function_declaration.name",
    "class_declaration.name",
    "abstract_class_declaration.name",
    "interface_declaration.name",
    "type_alias_declaration.name",
    "internal_module.name",
    "enum_declaration.name",
    "enum_body",
    "enum_assignment.name",
    "method_definition.name",
    "method_signature.name",
    "abstract_method_signature.name",
    "property_signature.name",
    "public_field_definition.name",
  ],
  variables: ["variable_declarator.name", "pair.key", "required_parameter.pattern", "optional_parameter.pattern"],
  functions: ["statement_block"],
  types: ["class_body", "interface_body", "enum_body", "object", "object_type", "formal_parameters"],
  enums: { enum_declaration: ["property_identifier", "enum_assignment", "string"] },
  calls: ["call_expression"],
};
