import { CORE_SCHEMA, load } from "js-yaml";
import { parse as parseToml } from "smol-toml";

export type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;

/** The value of a JSON, YAML or TOML file. `undefined` where it has a syntax error. */
export function readData(file: string, text: string): unknown {
  try {
    if (/\.jsonc?$/.test(file)) return JSON.parse(text);
    return /\.ya?ml$/.test(file) ? (load(text, { schema: CORE_SCHEMA, json: true }) ?? {}) : parseToml(text);
  } catch {
    return undefined;
  }
}

/** The table at a path of keys, or an empty one. */
export function at(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => (table as Table | undefined)?.[key], value);
  return isTable(found) ? found : {};
}

export const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
export const textsOf = (value: unknown): string[] => [value].flat().flatMap((item) => textOf(item) ?? []);

export const pairsIn = (text: string, pattern: RegExp): [string, string][] =>
  Array.from(text.matchAll(pattern), ([, name = "", requirement = ""]) => [name, requirement]);

export const requirementsOf = (...tables: Table[]): [string, string][] =>
  tables.flatMap(Object.entries).map(([name, value]) => [name, textOf(value) ?? textOf(at(value).version) ?? ""]);
