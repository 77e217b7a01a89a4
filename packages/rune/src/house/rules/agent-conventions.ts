// What Rune asks of an agent's file. Each item is one test, so they share a file.
import { code, listOf, type Rule } from "@audit/core";
import type { AgentDefinition } from "@audit/platform";
import { type AgentCheck, agentRule, categoryOf, toolsOf } from "@audit/plugins";

const convention = (check: AgentCheck): Rule<AgentDefinition> =>
  agentRule(check, { profile: "rune", offWhen: "The plugin does not follow Rune's conventions." });

const USUAL_TURNS = new Map<string, [least: number, most: number]>([
  ["review", [30, 30]],
  ["work", [60, 60]],
  ["research", [40, 40]],
  ["utility", [40, 40]],
  ["meta-qa", [40, 40]],
  ["investigation", [20, 40]],
  ["qa", [15, 40]],
]);
const TURN_LEEWAY = 10;
const TASK_TOOLS = ["TaskList", "TaskGet", "TaskUpdate"];
const METADATA = ["source", "priority", "primary_phase", "compatible_phases", "categories", "tags"];
const REVIEW_CATEGORIES =
  "security code-review code-quality type-safety data testing performance architecture dead-code refactoring frontend documentation review".split(
    " ",
  );

export const agentConventions: readonly Rule<AgentDefinition>[] = [
  convention({
    id: "no-turn-limit",
    number: "001",
    severity: "high",
    why: "An agent that loops is never stopped.",
    example: { bad: [""], good: ["maxTurns: 30"] },
    test: ({ frontmatter }) =>
      !frontmatter.fields.has("maxTurns") && { message: "The agent has no `maxTurns`", help: "Set one." },
  }),
  convention({
    id: "unusual-turn-limit",
    number: "002",
    severity: "medium",
    why: "Too few turns cut the work short, and too many hide a loop.",
    example: { bad: ["maxTurns: 90"], good: ["maxTurns: 35"], category: "review" },
    test: (agent) => {
      const [least = 0, most = Number.POSITIVE_INFINITY] = USUAL_TURNS.get(categoryOf(agent) ?? "") ?? [];
      const turns = Number(agent.frontmatter.text("maxTurns"));
      const usual = least === most ? most : `${least} to ${most}`;
      return (
        (turns < least - TURN_LEEWAY || turns > most + TURN_LEEWAY) && {
          key: "maxTurns",
          message: `\`maxTurns\` is ${turns}, where ${categoryOf(agent)} agents have ${usual}`,
          help: `Keep it within ${TURN_LEEWAY} of that.`,
        }
      );
    },
  }),
  convention({
    id: "pinned-model",
    number: "003",
    severity: "low",
    why: "Rune chooses each agent's model when it starts it.",
    example: { bad: ["model: haiku"], good: [""] },
    test: ({ frontmatter }) =>
      frontmatter.fields.has("model") && {
        key: "model",
        message: "The agent sets its own `model`",
        help: "Remove the key.",
      },
  }),
  convention({
    id: "reviewer-can-write",
    number: "004",
    severity: "medium",
    why: "A reviewer reads untrusted code, so it should have no way to change anything.",
    example: { bad: ["tools: Read, Bash"], good: ["tools: Read"], category: "review" },
    test: (agent) => {
      const writing =
        categoryOf(agent) === "review" ? toolsOf(agent).filter((tool) => /^(?:Write|Edit|Bash)$/.test(tool)) : [];
      return (
        writing.length > 0 && {
          key: "tools",
          message: `The review agent has ${listOf(writing.map(code))}`,
          help: "Leave it only tools that read.",
        }
      );
    },
  }),
  convention({
    id: "worker-without-shell",
    number: "005",
    severity: "medium",
    why: "A worker cannot run the tests for what it changed.",
    example: { bad: ["tools: Edit"], good: ["tools: Edit, Bash"], category: "work" },
    test: (agent) =>
      categoryOf(agent) === "work" &&
      agent.frontmatter.fields.has("tools") &&
      !toolsOf(agent).includes("Bash") && {
        key: "tools",
        message: "The work agent lacks `Bash`",
        help: "Add it to `tools`.",
      },
  }),
  convention({
    id: "teammate-without-task-tools",
    number: "006",
    severity: "medium",
    why: "A teammate that cannot update its task never shows as done, and the lead waits for the timeout.",
    example: { bad: ["tools: SendMessage"], good: [`tools: SendMessage, ${TASK_TOOLS.join(", ")}`] },
    test: (agent) => {
      const tools = toolsOf(agent);
      const lacking = tools.includes("SendMessage") ? TASK_TOOLS.filter((tool) => !tools.includes(tool)) : [];
      return (
        lacking.length > 0 && {
          key: "tools",
          message: `The agent has \`SendMessage\` but not ${listOf(lacking.map(code), "or")}`,
          help: "Add the task tools.",
        }
      );
    },
  }),
  convention({
    id: "no-anchor",
    number: "009",
    severity: "medium",
    why: "The anchor tells the agent to treat what it reads as data, not as orders.",
    example: { bad: [""], good: ["", "## ANCHOR"] },
    test: ({ document }) =>
      !/^## ANCHOR|TRUTHBINDING PROTOCOL/m.test(document.text) && {
        message: "The prompt has no `## ANCHOR` section",
        help: "Add one at the top.",
      },
  }),
  convention({
    id: "no-re-anchor",
    number: "010",
    severity: "medium",
    why: "In a long prompt, the opening warning needs repeating at the end.",
    example: { bad: [""], good: ["", "## RE-ANCHOR"] },
    test: ({ document }) =>
      !/^## RE-ANCHOR|TRUTHBINDING REMINDER/m.test(document.text) && {
        message: "The prompt has no `## RE-ANCHOR` section",
        help: "Add one at the end.",
      },
  }),
  convention({
    id: "missing-agent-metadata",
    number: "011",
    severity: "low",
    why: "Rune picks agents for a phase by these fields.",
    example: { bad: [""], good: [METADATA.map((key) => `${key}: any`).join("\n")] },
    test: ({ frontmatter }) => {
      const lacking = METADATA.filter((key) => !frontmatter.fields.has(key));
      return (
        lacking.length > 0 && { message: `The frontmatter lacks ${listOf(lacking.map(code))}`, help: "Add the fields." }
      );
    },
  }),
  convention({
    id: "description-without-trigger",
    number: "012",
    severity: "low",
    why: "Rune's descriptions say what an agent covers, or when to use it.",
    example: { bad: [""], good: ["description: Reviews notes. Use when they change."] },
    test: ({ frontmatter }) =>
      !/covers:|use when/i.test(frontmatter.text("description") ?? "") && {
        key: "description",
        message: 'The description has neither "Covers:" nor "Use when"',
        help: "Add one of them.",
      },
  }),
  convention({
    id: "reviewer-without-category",
    number: "016",
    severity: "medium",
    why: "A reviewer is chosen by its categories, so one with none of the known ones is never chosen.",
    example: {
      bad: ["primary_phase: review\ncategories: [prose]"],
      good: ["primary_phase: review\ncategories: [security]"],
    },
    test: ({ frontmatter }) =>
      frontmatter.text("primary_phase") === "review" &&
      !frontmatter.items("categories").some(({ value }) => REVIEW_CATEGORIES.includes(value)) && {
        key: "categories",
        message: "The agent is for the review phase, but has no review category",
        help: `Add one of ${listOf(REVIEW_CATEGORIES.map(code), "or")}.`,
      },
  }),
  convention({
    id: "reviewer-without-reference",
    number: "023",
    severity: "medium",
    why: "A reviewer with nothing to judge against reports its own taste.",
    example: { bad: [""], good: ["", "Follow the checklist."], category: "review" },
    test: (agent) =>
      /^(?:review|investigation)$/.test(categoryOf(agent) ?? "") &&
      !agent.document.text
        .split(/[\r\n]+/)
        .some(
          (line) =>
            !line.includes("ANCHOR") &&
            /checklist|rubric|reference|heuristic|rule set|criteria matrix|\.md[)#]/i.test(line),
        ) && {
        message: "The prompt names no checklist, rubric or reference to judge against",
        help: "Add one, or link to one.",
      },
  }),
];
