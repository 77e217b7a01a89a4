// Advice on how an agent's prompt is laid out and worded. Each item is one test, so they share a file.
import type { Rule, Severity } from "@audit/core";
import type { AgentDefinition } from "@audit/platform";
import { type AgentCheck, agentRule, categoryOf, headingsOf, toolsOf } from "../agent-rule.ts";

const advice = (check: AgentCheck): Rule<AgentDefinition> =>
  agentRule(check, { profile: "strict", offWhen: "The prompt does its job in a shape of its own." });

function lacksHeading(agent: AgentDefinition, words: string): boolean {
  const opening = new RegExp(`^\\W*(?:${words})`, "i");
  return !headingsOf(agent).some(({ title }) => opening.test(title));
}

/** An agent that changes files, or whose results others build on, needs an end and a standard most. */
const byCategory = (agent: AgentDefinition): Severity =>
  /^(?:work|investigation)$/.test(categoryOf(agent) ?? "") ? "medium" : "low";

const MIN_DESCRIPTION = 50;
const MAX_HEADINGS = 8;

export const promptAdvice: readonly Rule<AgentDefinition>[] = [
  advice({
    id: "short-description",
    number: "012",
    severity: "low",
    why: "The model picks an agent by its description alone.",
    example: {
      bad: ["description: Reviews."],
      good: ["description: Reviews release notes for mistakes, each with its line."],
    },
    test: ({ frontmatter }) => {
      const { length = MIN_DESCRIPTION } = frontmatter.text("description") ?? {};
      return (
        length < MIN_DESCRIPTION && {
          key: "description",
          message: `The description has only ${length} characters`,
          help: "Say what the agent does, and when to use it.",
        }
      );
    },
  }),
  advice({
    id: "no-input-section",
    number: "017",
    severity: "low",
    why: "A subagent starts with no context, and has to be told what it is given.",
    example: { bad: [""], good: ["", "## Input"] },
    test: (agent) =>
      categoryOf(agent) !== "review" &&
      lacksHeading(agent, "input|context|starting state|scan protocol|prerequisite|setup") && {
        message: "No heading says what the agent starts from",
        help: "Add an `## Input` section.",
      },
  }),
  advice({
    id: "no-output-section",
    number: "018",
    severity: "low",
    why: "Without a stated result, the agent stops when it likes and answers in any form.",
    example: { bad: [""], good: ["", "## Output"] },
    test: (agent) =>
      lacksHeading(agent, "output|seal format|completion|exit condition|deliverable|done criteria") && {
        severity: byCategory(agent),
        message: "No heading says what the agent delivers",
        help: "Add an `## Output` section.",
      },
  }),
  advice({
    id: "vague-description",
    number: "019",
    severity: "low",
    why: "A verb that fits any task gives the model nothing to choose by.",
    example: { bad: ["description: Handles release notes."], good: [""] },
    test: ({ frontmatter }) => {
      const verb = /\b(?:handles?|manages?|process(?:es)?|deals? with|works? on|takes? care)\b/i.exec(
        frontmatter.text("description") ?? "",
      )?.[0];
      return (
        verb !== undefined && {
          key: "description",
          message: `The description says only "${verb}"`,
          help: "Name the action.",
        }
      );
    },
  }),
  advice({
    id: "no-success-criteria",
    number: "020",
    severity: "low",
    why: "The agent cannot check its own work against a standard that it was not given.",
    example: { bad: [""], good: ["", "## Success criteria"] },
    test: (agent) =>
      lacksHeading(agent, "scoring|quality gate|success criteria|acceptance|metric|dimension score") && {
        severity: byCategory(agent),
        message: "No heading says what good work is",
        help: "Add a `## Success criteria` section.",
      },
  }),
  advice({
    id: "unbounded-writer",
    number: "021",
    severity: "medium",
    why: "An agent that may write, and is told no limit, edits whatever seems related.",
    example: { bad: ["tools: Edit"], good: ["tools: Edit", "Only touch the notes."] },
    test: (agent) =>
      toolsOf(agent).some((tool) => tool === "Write" || tool === "Edit") &&
      !/must not|do not modify|only touch|scope:|boundary|restrict|limit to/i.test(agent.document.text) && {
        key: "tools",
        message: "The agent may write files, but its prompt sets no limit on which",
        help: "Say what it must not modify.",
      },
  }),
  advice({
    id: "too-many-sections",
    number: "022",
    severity: "low",
    why: "A prompt with many parts often holds several jobs.",
    example: { bad: ["", "## Step\n".repeat(MAX_HEADINGS + 1)], good: ["", "## Step\n"] },
    test: (agent) => {
      const { length } = headingsOf(agent).filter(({ heading }) => heading.depth > 1);
      // Merging many reports is one job with many steps.
      const isAggregator = /binder\.md$/.test(agent.document.path);
      return (
        length > MAX_HEADINGS &&
        !isAggregator && {
          message: `The prompt has ${length} sections, more than ${MAX_HEADINGS}`,
          help: "Merge sections, or split the agent.",
        }
      );
    },
  }),
  advice({
    id: "no-context-budget",
    number: "024",
    severity: "low",
    why: "On a large input, an agent with no limit fills its context before it reports.",
    example: { bad: [""], good: ["", "Prioritize the newest notes."] },
    test: ({ document }) =>
      !/context budget|prioriti[sz]e|batch size|processing limit|cap at|max findings|finding caps|token budget/i.test(
        document.text,
      ) && {
        message: "The prompt sets no limit on how much to read or report",
        help: "Say what comes first, and where to stop.",
      },
  }),
];
