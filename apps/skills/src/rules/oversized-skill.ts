import { defineRule, groupDigits } from "@audit/core";
import { DOCS, SKILL_LIMITS, type Skill, skillExample } from "@audit/platform";
import { tokensIn } from "../report/cost.ts";

export const oversizedSkill = defineRule<Skill>({
  id: "oversized-skill",
  aliases: ["T1"],
  severity: "low",
  confidence: "certain",
  profile: "strict",
  why: "The whole body is loaded on every use, and only its first 5,000 tokens survive compaction.",
  offWhen: "All of it is needed on every use.",
  source: DOCS.skills,
  example: { bad: skillExample("", "Write the notes.\n".repeat(500)), good: skillExample("") },

  *check({ document }) {
    const { advisedLines, keptTokens } = SKILL_LIMITS;
    const tokens = tokensIn(document.text);
    const help = "Move reference material to files that the skill links to.";
    if (document.lineCount > advisedLines) {
      const message = `The skill has ${groupDigits(document.lineCount)} lines; the advice is at most ${advisedLines}`;
      yield { at: document.line(advisedLines + 1), subject: "size", message, help };
    } else if (tokens > keptTokens) {
      const message = `The skill has about ${groupDigits(tokens)} tokens, of which compaction keeps ${groupDigits(keptTokens)}`;
      yield { at: document.path, subject: "size", message, help };
    }
  },
});
