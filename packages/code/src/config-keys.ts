import { isTable, readData } from "./manifests/data.ts";

/** The keys of workflows, manifests and deployments belong to other people's tools. */
const OWN_CONFIG = /(?:config|settings|schema|defaults|application|values)[^/]*\.\w+$|(?:^|\/)(?:configs?|conf)\//i;
const DATA = /\.(?:jsonc?|ya?ml|toml)$/;

/** Every key of a file of configuration, at any depth. `undefined` for a file that is not JSON, YAML or TOML. */
export function keysOf(file: string, text: string): Set<string> | undefined {
  if (!DATA.test(file)) return undefined;
  // YAML can refer to a value many times, and to one that holds the reference.
  const tables = new Set([OWN_CONFIG.test(file) ? readData(file, text) : undefined].filter(isTable));
  const keys = new Set<string>();
  for (const table of tables) {
    for (const [key, value] of Object.entries(table)) {
      keys.add(key);
      if (isTable(value)) tables.add(value);
    }
  }
  return keys;
}
