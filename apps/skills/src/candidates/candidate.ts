import { defineRule, type Rule, type Severity, type Span, truncate } from "@audit/core";
import { skillExample } from "@audit/platform";
import type { AuditedSkill } from "../collection.ts";

/** A question that takes judgment, with the way to find the places worth asking it about. */
export interface Candidate {
  id: string;
  alias: string;
  severity?: Severity;
  source?: string;
  why: string;
  message: string;
  help: string;
  /** Only the skill's owner can answer this. */
  clarify?: string;
  example: { frontmatter?: string; body: string; files?: Record<string, string> };
  find(skill: AuditedSkill): Span | false | undefined;
}

/** A speculative rule that reports the first such place in each skill. */
export function candidate({
  alias,
  severity = "medium",
  message,
  help,
  clarify,
  example,
  find,
  ...info
}: Candidate): Rule<AuditedSkill> {
  return defineRule({
    ...info,
    aliases: [alias],
    severity,
    confidence: "speculative",
    offWhen: "You have read the place and it is sound.",
    example: { bad: skillExample(example.frontmatter ?? "", example.body, example.files), good: skillExample("") },
    *check(skill) {
      const span = find(skill);
      if (span)
        yield {
          at: skill.document.at(span),
          subject: truncate(skill.document.slice(span), 60),
          message,
          help,
          clarify,
        };
    },
  });
}
