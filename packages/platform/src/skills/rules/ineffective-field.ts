import { code, defineRule, type Severity } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { BUILT_IN_AGENTS } from "../../facts/skills.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import type { Skill } from "../skill.ts";

/** Authors keep these on purpose: as a note to readers, or on a skill that others only read. */
const HARMLESS = ["when_to_use", "user-invocable"];
const OWN_SCHEMA = 4;

export const ineffectiveField = defineRule<Skill>({
  id: "ineffective-field",
  aliases: ["F4"],
  severity: "medium",
  confidence: "certain",
  why: "The field reads as if it were in force, but another setting cancels it.",
  offWhen: "Another tool reads the field.",
  source: DOCS.skills,
  example: { bad: skillExample("agent: Explore"), good: skillExample("agent: Explore\ncontext: fork") },

  *check({ kind, document, frontmatter, fields, isForClaude }) {
    const isManual = frontmatter.boolean("disable-model-invocation") === true;
    const isForked = frontmatter.fields.has("context");
    const manual = "has no effect while `disable-model-invocation` is true";
    const cases: [key: string, applies: boolean, problem: string, help: string, severity: Severity][] = [
      ["when_to_use", isManual, manual, "Remove one of the two.", "medium"],
      ["paths", isManual, manual, "Remove one of the two.", "medium"],
      [
        "paths",
        !isManual && kind === "command",
        "is not read from a command's file",
        "Make the command a skill.",
        "medium",
      ],
      ["agent", !isForked, "has no effect without `context: fork`", "Add `context: fork`, or remove it.", "medium"],
      ["background", !isForked, "has no effect without `context: fork`", "Add `context: fork`, or remove it.", "low"],
      [
        "user-invocable",
        isManual && frontmatter.boolean("user-invocable") === false,
        "is false and `disable-model-invocation` is true, so nobody can invoke the skill",
        "Allow one of the two, unless other skills only read this file.",
        "low",
      ],
    ];
    for (const [key, applies, problem, help, severity] of isForClaude ? cases : []) {
      const field = frontmatter.fields.get(key);
      if (!applies || field?.value == null) continue;
      // Among many keys that the host does not know, this one is some other tool's too.
      const unknown = [...frontmatter.fields.keys()].filter((other) => !Object.hasOwn(fields, other));
      // The name of one of the project's own agents is most often a note of who the skill is for.
      const isLabel = key === "agent" && !BUILT_IN_AGENTS.some((agent) => agent === field.value);
      const confidence = isLabel || HARMLESS.includes(key) || unknown.length >= OWN_SCHEMA ? "speculative" : "certain";
      const message = `${code(key)} ${problem}`;
      yield { at: document.at(field.keySpan), subject: key, severity, confidence, message, help };
    }
  },
});
