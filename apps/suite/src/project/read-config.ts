import { InputError, JsonDocument, type JsonPath, listOf, nearMiss, type SourceText } from "@audit/core";
import type * as z from "zod";
import { isConfigurable, listRules, type RuleEntry, ruleHint } from "../rules/catalog.ts";
import { CONFIG_VERSION, type Config, configSchema, jsonSchemaFor } from "./config-schema.ts";

/** A repository that is audited must not be able to spend money, write files or reach the network. */
const FLAGS_ONLY = ["online", "review", "eval", "fix", "yes", "unsafe", "model", "record"];

interface Described {
  properties?: Record<string, Described>;
  items?: Described;
}

type ReadConfig = { config: Config; rules: RuleEntry[] };

/** Building the schema costs more than auditing a file, and an editor asks at every keystroke. */
let latest: { text: string; read: ReadConfig } | undefined;

/** Throws an InputError at the first mistake. */
export async function readConfig(source: SourceText): Promise<ReadConfig> {
  if (latest?.text !== source.text) latest = { text: source.text, read: await parseConfig(source) };
  return latest.read;
}

async function parseConfig(source: SourceText): Promise<ReadConfig> {
  const document = new JsonDocument(source);
  const { rules: base, overrides, schemaVersion } = (document.value ?? {}) as Record<string, unknown>;
  // Listing the rules loads every workflow.
  const all = base || overrides ? await listRules() : [];
  const rules = all.filter(isConfigurable);
  const schema = configSchema(rules);

  const issue = schema.safeParse(document.value).error?.issues.find(isUnknownKey);
  if (issue && (schemaVersion ?? CONFIG_VERSION) === CONFIG_VERSION) {
    const [path, key = ""] = [issue.path as JsonPath, issue.keys[0]];
    const reason = path.at(-1) === "rules" ? ruleHint(key, all) : unknownKey(key, path, rules);
    throw new InputError(document.keyAt([...path, key]), reason);
  }
  return { config: document.readVersioned(schema, CONFIG_VERSION), rules };
}

const isUnknownKey = (issue: z.core.$ZodIssue): issue is z.core.$ZodIssueUnrecognizedKeys =>
  issue.code === "unrecognized_keys";

function unknownKey(key: string, path: JsonPath, rules: readonly RuleEntry[]): string {
  if (path.length === 0 && FLAGS_ONLY.includes(key)) return `"${key}" cannot be set in a config. Pass --${key} instead`;
  const known = keysAt(path, rules);
  const similar = nearMiss(key, known) ?? known.find((name) => key.startsWith(name) || name.startsWith(key));
  return `unknown key "${key}". ${similar ? `Did you mean "${similar}"?` : `The keys here are ${listOf(known)}`}`;
}

function keysAt(path: JsonPath, rules: readonly RuleEntry[]): string[] {
  if (path.at(-2) === "rules")
    return ["level", "allow", ...Object.keys(rules.find(({ id }) => id === path.at(-1))?.options ?? {})];
  const described = path.reduce<Described | undefined>(
    (parent, key) => (typeof key === "number" ? parent?.items : parent?.properties?.[key]),
    jsonSchemaFor([]),
  );
  return Object.keys(described?.properties ?? {}).filter((key) => key !== "$schema");
}
