import { isConfigurable, listRules } from "./catalog.ts";

/** The JSON Schema of `audit.config.json`. */
export async function configJsonSchema(): Promise<object> {
  const { jsonSchemaFor } = await import("../project/config-schema.ts");
  return jsonSchemaFor((await listRules()).filter(isConfigurable));
}
