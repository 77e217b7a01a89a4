import { code, defineRule, groupDigits, listOf, type Observation } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { PORTABLE_SKILL_FIELDS, SKILL_LIMITS } from "../../facts/skills.ts";
import { skillExample } from "../../frontmatter/definition.ts";
import type { Skill } from "../skill.ts";

const LENGTHS = {
  name: SKILL_LIMITS.portableName,
  description: SKILL_LIMITS.portableDescription,
  compatibility: SKILL_LIMITS.portableCompatibility,
};

export const nonPortableField = defineRule<Skill>({
  id: "non-portable-field",
  severity: "medium",
  confidence: "certain",
  profile: "portable",
  why: "claude.ai, the Skills API and validators of the open specification reject the skill.",
  offWhen: "The skill is used only with Claude Code.",
  source: DOCS.agentSkills,
  example: { bad: skillExample("disable-model-invocation: true"), good: skillExample("license: MIT") },

  *check({ kind, name: folder, document, frontmatter }) {
    if (kind !== "skill" || frontmatter.fault) return;
    const fault = (key: string, problem: string, help: string): Observation => {
      const field = frontmatter.fields.get(key);
      return {
        at: field ? document.at(field.keySpan) : document.line(1),
        subject: `${key} ${problem}`,
        message: `${code(key)} ${problem}`,
        help,
      };
    };

    const name = frontmatter.text("name");
    if (!name) yield fault("name", "is required by the Agent Skills specification", `Add ${code(`name: ${folder}`)}.`);
    else if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name))
      yield fault("name", "may hold only lower-case letters, digits and single hyphens", "Rename the skill.");
    else if (name !== folder)
      yield fault("name", `must equal the folder's name, ${code(folder)}`, "Rename one of the two.");
    else if (/claude|anthropic/.test(name))
      yield fault("name", 'may not hold "claude" or "anthropic" in the Skills API', "Rename the skill.");

    for (const [key, limit] of Object.entries(LENGTHS)) {
      if ([...(frontmatter.text(key) ?? "")].length > limit)
        yield fault(key, `is over ${groupDigits(limit)} characters`, "Shorten it.");
    }
    const metadata = frontmatter.fields.get("metadata")?.value ?? {};
    if (
      typeof metadata !== "object" ||
      Array.isArray(metadata) ||
      Object.values(metadata).some((value) => typeof value !== "string")
    ) {
      yield fault("metadata", "must map names to strings", "Quote each value.");
    }
    const tools = frontmatter.fields.get("allowed-tools")?.value;
    if (Array.isArray(tools) || /,/.test(String(tools).replace(/\([^()]*\)/g, ""))) {
      yield fault(
        "allowed-tools",
        "must be one string with spaces between the tools",
        "Write the list on one line, without commas.",
      );
    }

    const [extra, ...others] = [...frontmatter.fields.values()].filter(
      ({ key }) => !Object.hasOwn(PORTABLE_SKILL_FIELDS, key),
    );
    if (!extra) return;
    const keys = listOf([extra, ...others].map(({ key }) => code(key)));
    yield {
      at: document.at(extra.keySpan),
      subject: "other fields",
      message: `The Agent Skills specification does not allow ${keys}`,
      help: "Move it under `metadata`, if Claude Code does not need it.",
      related: others.map(({ keySpan }) => ({ at: document.at(keySpan) })),
    };
  },
});
