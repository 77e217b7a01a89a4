// The shapes that the host refuses to load without. Keys that it merely strips are left open.
import { code, type JsonDocument, type JsonPath, listOf, type Observation } from "@audit/core";
import * as z from "zod";
import { RESERVED_MARKETPLACE_NAME, USER_CONFIG_TYPES } from "../facts/plugins.ts";
import { describeType, valueAt } from "./json.ts";

const text = () => z.string("must be a string");
const texts = () => z.array(text(), "must be a list of strings");
const person = () => z.looseObject({ name: text() }, "must be an object with a `name`");
const flag = () => z.boolean("must be true or false");
const anything = () => z.unknown().optional();

/** Built on demand, since most runs audit no plugin. */
export function manifestSchema(): z.ZodType {
  const places = () => z.union([text(), texts()], "must be a path or a list of paths").optional();
  const option = z.strictObject(
    {
      type: z.enum(USER_CONFIG_TYPES, `must be ${listOf(USER_CONFIG_TYPES.map(code), "or")}`),
      title: text(),
      description: text(),
      ...Object.fromEntries(
        ["required", "default", "options", "multiple", "sensitive", "min", "max"].map((key) => [key, anything()]),
      ),
    },
    "must be an object",
  );
  return z.looseObject(
    {
      name: text().regex(/^[^\s@:/\\]+$/, "must have no space, `@`, `:` or slash"),
      version: text().optional(),
      description: text().optional(),
      author: person().optional(),
      homepage: z.url("must be a URL").optional(),
      repository: text().optional(),
      license: text().optional(),
      keywords: texts().optional(),
      defaultEnabled: flag().optional(),
      strict: flag().optional(),
      skills: places(),
      agents: places(),
      outputStyles: places(),
      userConfig: z.record(z.string(), option, "must be an object").optional(),
    },
    "must be an object",
  );
}

export function marketplaceSchema(): z.ZodType {
  return z.looseObject(
    {
      name: text()
        .regex(/^[A-Za-z\d][\w.-]*$/, "must be letters, digits, `.`, `_` and `-`")
        .refine((name) => !RESERVED_MARKETPLACE_NAME.test(name), "is reserved by the host"),
      owner: person(),
      plugins: z.array(z.unknown(), "must be a list"),
    },
    "must be an object",
  );
}

/** Every place at which the value at `base` does not fit, rather than only the first. */
export function* misfits(
  schema: z.ZodType,
  json: JsonDocument,
  base: JsonPath,
  effect: string,
): Generator<Observation> {
  for (const issue of schema.safeParse(valueAt(json.value, base)).error?.issues ?? []) {
    const keys = issue.path.filter((key) => typeof key !== "symbol");
    const [path, subject] = [[...base, ...keys], keys.join(".")];
    const value = valueAt(json.value, path);
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) {
        const message = `${code(key)} is not allowed in ${code(subject)}, so ${effect}`;
        yield { at: json.keyAt([...path, key]), subject: `${subject}.${key}`, message, help: "Remove the key." };
      }
    } else if (value === undefined) {
      yield {
        at: json.at(path),
        subject,
        message: `${code(subject)} is missing, so ${effect}`,
        help: `Add ${code(subject)}.`,
      };
    } else {
      const found = typeof value === "string" ? code(value) : describeType(value);
      const message = `${subject ? code(subject) : "The manifest"} is ${found}, so ${effect}`;
      yield { at: json.at(path), subject, message, help: `Change it: it ${issue.message}.` };
    }
  }
}
