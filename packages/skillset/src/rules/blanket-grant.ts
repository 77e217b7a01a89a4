import { code, defineRule } from "@audit/core";
import { DOCS, type Skill, skillExample, toolRulesOf } from "@audit/platform";

export const blanketGrant = defineRule<Skill>({
  id: "blanket-grant",
  aliases: ["X3"],
  severity: "low",
  confidence: "certain",
  profile: "strict",
  why: "Any command at all runs without a question while the skill is active, including one that injected text asks for.",
  offWhen: "The skill really has to run arbitrary commands.",
  source: DOCS.permissions,
  example: { bad: skillExample("allowed-tools: Bash(*)"), good: skillExample("allowed-tools: Bash(git log *)") },

  *check(skill) {
    for (const { key, written, span, specifier } of toolRulesOf(skill)) {
      if (key !== "allowed-tools" || !/^(?:Bash|PowerShell)(?:\((?::?\*|\*:\*)\))?$/.test(written)) continue;
      yield {
        at: skill.document.at(span),
        subject: written,
        // A bare name is usually a list of the tools in use, and so common that it is a matter of taste.
        confidence: specifier ? "certain" : "speculative",
        message: `${code(written)} approves every shell command`,
        help: "Grant the commands that the skill runs, such as `Bash(git log *)`.",
      };
    }
  },
});
