import { code, defineRule, listOf } from "@audit/core";
import { AGENT_NAME_LIMIT } from "../../facts/agents.ts";
import { DOCS } from "../../facts/docs.ts";
import { misplacedFrontmatter } from "../../frontmatter/rules/misplaced-frontmatter.ts";
import { misspeltKey } from "../../frontmatter/rules/misspelt-key.ts";
import type { AgentDefinition } from "../agent.ts";

const agent = (frontmatter: string) => [
  { ".claude/agents/checker.md": `---\n${frontmatter}\n---\n\nReview the notes.\n` },
];

const DOCUMENTATION = /\/[A-Z][A-Z\d_-]+\.md$|[/-](?:spec|references?|notes|checklist|conventions|template)\.md$/;

const NESTED = /\/agents\/[^/]+\/(?!(?:.*\/)?agents\/)/;
/** Any record has a `name`. */
const AGENT_KEYS = ["description", "tools", "model"];

/** Text without an agent's keys, in a plugin or a subfolder, is most often a prompt or data that something else reads. */
function isOtherText({ document, frontmatter, pluginRoot }: AgentDefinition): boolean {
  if (!document.frontmatter) return pluginRoot !== undefined || NESTED.test(document.path);
  return NESTED.test(document.path) && !AGENT_KEYS.some((key) => frontmatter.fields.has(key));
}

export const incompleteAgent = defineRule<AgentDefinition>({
  id: "incomplete-agent",
  severity: "medium",
  confidence: "certain",
  why: "The host skips a project's agent that lacks a valid name or a description, and has nothing to choose a plugin's by.",
  offWhen: "The file is a fragment that other prompts include.",
  source: DOCS.subAgents,
  example: { bad: agent("name: checker"), good: agent("name: checker\ndescription: Reviews release notes.") },

  *check(definition) {
    const { document, frontmatter, pluginRoot } = definition;
    if (!document.frontmatter && DOCUMENTATION.test(document.path)) return;
    // Those rules name the cause, of which this would be only the symptom.
    if (frontmatter.fault || [...misplacedFrontmatter.check(definition)].length > 0) return;
    const misspelt = [...misspeltKey.check(definition)].map(({ help }) => help).join();
    const lacking = (pluginRoot ? ["description"] : ["name", "description"]).filter(
      (key) => !frontmatter.text(key) && !frontmatter.fields.get(key)?.value && !misspelt.includes(code(key)),
    );
    if (lacking.length > 0) {
      const effect = pluginRoot ? "the model cannot tell when to use it" : "the host skips it";
      yield {
        at: document.line(1),
        subject: lacking.join(", "),
        // Projects keep briefs among their agents, and have them read by path.
        ...((!document.frontmatter || isOtherText(definition)) && { confidence: "speculative" }),
        message: `The agent has no ${listOf(lacking.map(code), "or")}, so ${effect}`,
        help: document.frontmatter
          ? `Add it to the frontmatter${frontmatter.fields.has("whenToUse") ? ", or rename `whenToUse`" : ""}.`
          : "Add frontmatter, or move the file out of `agents/`.",
      };
    }

    const [field, name = ""] = [frontmatter.fields.get("name"), frontmatter.text("name")];
    if (field && (/^-|:/.test(name) || name.length > AGENT_NAME_LIMIT)) {
      yield {
        at: document.at(field.valueSpan),
        subject: name,
        message: `${code(name)} is not a valid name for an agent`,
        help: `Use at most ${AGENT_NAME_LIMIT} characters, with no colon and no leading hyphen.`,
      };
    }
  },
});
