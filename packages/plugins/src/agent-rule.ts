// The frame that the many one-test rules about an agent's prompt share.
import { defineRule, type Profile, paths, type Rule, type Severity } from "@audit/core";
import type { DocumentSection } from "@audit/markdown";
import { type AgentDefinition, agentExample, toolRulesOf } from "@audit/platform";
import { nameOf } from "./owner.ts";

type Example = [frontmatter: string, body?: string];

export interface AgentCheck {
  id: string;
  /** Its number among the `AGT-` checks. */
  number: string;
  severity: Severity;
  why: string;
  example: { bad: Example; good: Example; category?: string };
  /** What is wrong, if anything. With a `key`, the finding points at that field. */
  test(agent: AgentDefinition): false | { message: string; help: string; key?: string; severity?: Severity };
}

export function agentRule(check: AgentCheck, terms: { profile: Profile; offWhen: string }): Rule<AgentDefinition> {
  const { id, number, severity, why, example, test } = check;
  const build = ([frontmatter, body]: Example) =>
    agentExample(frontmatter, body, paths.join("agents", example.category ?? "", "checker.md"));
  return defineRule({
    ...{ id, aliases: [`AGT-${number}`, `SA-AGT-${number}`], severity, confidence: "certain", why, ...terms },
    example: { bad: build(example.bad), good: build(example.good) },
    *check(agent) {
      const { document, frontmatter } = agent;
      // With no fields to read, every test would fail for the one reason that is already reported.
      const fault = frontmatter.fields.size > 0 && test(agent);
      if (!fault) return;
      const { key = "name", ...rest } = fault;
      yield {
        at: document.at(frontmatter.fields.get(key)?.keySpan ?? document.line(1)),
        subject: nameOf(agent),
        ...rest,
      };
    },
  });
}

/** The folder under `agents/` that holds it. */
export function categoryOf({ document }: Pick<AgentDefinition, "document">): string | undefined {
  return /\/agents\/([^/]+)\/[^/]+$/.exec(document.path)?.[1];
}

export function toolsOf(agent: AgentDefinition): string[] {
  return toolRulesOf(agent).flatMap(({ key, tool }) => (key === "tools" ? tool : []));
}

export function headingsOf({ document }: AgentDefinition): DocumentSection[] {
  return document.sections.filter(({ heading }) => heading.depth <= 3);
}
