import { code, defineRule, listOf, nearMiss, replace } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { addsPrefix, doubtAboutName, safeUnless } from "../../safety.ts";
import { type Definition, skillExample } from "../definition.ts";
import { doubtAboutEnabling } from "../fixes.ts";

/** One letter from a field's name, but words in their own right that other tools use. */
const OWN_WORDS =
  /^(?:agents|argument|books|colou?rs|contents?|contexts|efforts|licen[cs]es?|modal|models|modes|names|shells|skill|spell|tool|types)$/i;

/** Fields that change nothing, or are not documented, so that misspelling one loses nothing for certain. */
const INERT = ["license", "compatibility", "metadata", "display-name", "default-enabled", "fallback"];

/** Beside one of these, `max_turns` is Gemini CLI's. */
const GEMINI_KEYS = ["timeout_mins", "kind", "temperature"];

/** A misspelt key with this value asks for what happens anyway. */
const DEFAULTS: Record<string, string> = {
  "user-invocable": "true",
  "disable-model-invocation": "false",
  permissionMode: "default",
};

export const misspeltKey = defineRule<Definition>({
  id: "misspelt-key",
  severity: "medium",
  confidence: "certain",
  why: "The host silently ignores a key that it does not know, so the setting that the author relies on is not in force.",
  offWhen: "Another tool reads the key under this spelling.",
  source: DOCS.skills,
  example: { bad: skillExample("user-invokable: false"), good: skillExample("user-invocable: false") },

  *check({ document, frontmatter, fields, isDocumented }) {
    for (const { key, keySpan, firstLine } of frontmatter.fields.values()) {
      if (Object.hasOwn(fields, key) || OWN_WORDS.test(key) || isDocumented?.(key)) continue;
      const meant = nearMiss(key, Object.keys(fields));
      // With the right key beside it, the other spelling is there for another tool.
      if (!meant || frontmatter.fields.has(meant) || INERT.includes(meant)) continue;
      if (key === "max_turns" && GEMINI_KEYS.some((other) => frontmatter.fields.has(other))) continue;
      const at = document.at(keySpan);
      const mayBeOpposite = addsPrefix(key, meant);
      const alike = mayBeOpposite ? Object.keys(fields).filter((known) => known.endsWith(meant)) : [meant];
      const warning = doubtAboutEnabling([{ key: meant }]) ?? doubtAboutName(key, meant);
      yield {
        at,
        subject: key,
        ...(DEFAULTS[meant] === firstLine && { severity: "low", confidence: "speculative" }),
        message: `The host ignores ${code(key)}; the key that it reads is ${listOf(alike.map(code), "or")}`,
        help: mayBeOpposite
          ? "Write the key that you mean; the nearest one may say the opposite."
          : `Rename it to ${code(meant)}.`,
        fix: mayBeOpposite
          ? undefined
          : { ...safeUnless(warning), title: `Rename ${key} to ${meant}`, edits: [replace(at, meant)] },
      };
    }
  },
});
