import { code, defineRule, listOf, nearMiss, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import type { FieldType } from "../../facts/fields.ts";
import { type Definition, skillExample } from "../definition.ts";
import type { Field, LoadedFrontmatter } from "../read.ts";

/** A file or folder that is named a template has its blanks filled in before any host reads it. */
const IN_TEMPLATE = /template[^/]*(?:\/[^/]+){0,2}$/i;

export const invalidValue = defineRule<Definition>({
  id: "invalid-value",
  aliases: ["F2"],
  severity: "medium",
  confidence: "certain",
  why: "The host falls back to its default for a value that it cannot use, without saying so.",
  offWhen: "The value is newer than the bundled facts; `--refresh-refs` teaches it new ones.",
  source: DOCS.skills,
  example: { bad: skillExample("effort: extreme"), good: skillExample("effort: xhigh") },

  *check({ document, frontmatter, fields, isDocumented }) {
    for (const field of frontmatter.fields.values()) {
      const type = Object.hasOwn(fields, field.key) ? fields[field.key] : undefined;
      const expected = type && field.value !== null && field.value !== "" && expectation(type, field, frontmatter);
      const written = frontmatter.text(field.key) ?? field.firstLine;
      if (!expected || (type.type === "enum" && isDocumented?.(written))) continue;

      if (written.startsWith("{{") && IN_TEMPLATE.test(document.path)) continue;

      const at = document.at(field.valueSpan);
      const meant = type.type === "enum" ? nearMiss(written, type.values) : undefined;
      yield {
        at,
        subject: `${field.key}: ${written}`,
        message: `${code(field.key)} must be ${expected}${field.isMultiline ? "" : `, not ${code(written)}`}`,
        help: meant
          ? `Write ${code(meant)}.`
          : type.type === "text"
            ? "Put the value in quotes."
            : "Use a value that the host accepts, or remove the key.",
        fix:
          meant && field.firstLine === written
            ? {
                safety: "unsafe",
                warning: `Check that ${meant} is meant: it takes the place of the default that applies now.`,
                title: `Change ${written} to ${meant}`,
                edits: [replace(at, meant)],
              }
            : undefined,
      };
    }
  },
});

/** What the value should have been, if it is not that. */
function expectation(type: FieldType, { key, value }: Field, frontmatter: LoadedFrontmatter): string | undefined {
  const text = frontmatter.text(key);
  if (type.type === "boolean") return frontmatter.boolean(key) === undefined ? "true or false" : undefined;
  if (type.type === "number") return Number.isFinite(Number(text)) ? undefined : "a number";
  if (type.type === "map")
    return key !== "metadata" && (typeof value !== "object" || Array.isArray(value)) ? "a map" : undefined;
  if (type.type === "text")
    return text === undefined && /^(?:name|description|when_to_use)$/.test(key) ? "text" : undefined;
  if (type.type !== "enum" || (type.orInteger && Number.isInteger(value))) return undefined;
  // Saying "no fork" in so many words has the effect that its author meant.
  if (key === "context" && /^(?:inline|main|default|none|inherit|shared|session|project|current)$/.test(text ?? ""))
    return undefined;
  return type.values.some((known) => known.toLowerCase() === text?.toLowerCase())
    ? undefined
    : listOf(type.values.map(code), "or");
}
