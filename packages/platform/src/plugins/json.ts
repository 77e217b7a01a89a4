// Small helpers for configuration whose shape is not to be trusted.
import { type JsonDocument, type JsonPath, type Replacement, replace } from "@audit/core";

export type Fields = Record<string, unknown>;

export function isMap(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value's fields, or none when it is not an object. */
export function fieldsOf(value: unknown): Fields {
  return isMap(value) ? value : {};
}

export function valueAt(value: unknown, path: JsonPath): unknown {
  return path.reduce((inner, key) => (inner as Fields | null | undefined)?.[key], value);
}

/** A lone value or the items of an array, each with its path. */
export function itemsAt(value: unknown, path: JsonPath): { value: unknown; path: JsonPath }[] {
  if (Array.isArray(value)) return value.map((item, index) => ({ value: item, path: [...path, index] }));
  return value === undefined ? [] : [{ value, path }];
}

/** `an array`, `a string`, `null`. */
export function describeType(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "an array" : typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Takes a property or an item out, with one comma. */
export function removal(json: JsonDocument, path: JsonPath): Replacement {
  const { text } = json.source;
  const [{ start }, { end }] = [json.keyAt(path), json.at(path)];
  const comma = /^\s*,\s*/.exec(text.slice(end));
  if (comma) return replace(json.source.at({ start, end: end + comma[0].length }), "");
  const before = text.slice(0, start).trimEnd();
  return replace(json.source.at({ start: before.length - Number(before.endsWith(",")), end }), "");
}
