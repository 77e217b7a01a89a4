import { code, defineRule, groupBy, type Place } from "@audit/core";
import { roleAt } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { DOCS } from "../../facts/docs.ts";
import { RENAMED_TOOLS, TOOLS } from "../../facts/tools.ts";
import { namesOtherHostsTools, toolRulesOf } from "../../frontmatter/tool-rules.ts";
import { agentExample } from "../../plugins/example.ts";
import type { AgentDefinition } from "../agent.ts";

/** An order that names a tool: "use the Bash tool", "call `WebFetch`", "run mcp__notes__add". Bare "PowerShell" is the language. */
const ORDER =
  /\b(?:[Uu]s(?:e|ing)|[Cc]all|[Ii]nvoke|[Rr]un|via|with) (?:the )?(?:[`*]{0,3}(mcp__[\w-]+__[\w-]+)|[`*]{1,3}([A-Z]\w+)[`*(]|([A-Z]\w+) tool\b|(?!PowerShell)([A-Z][a-z]+[A-Z]\w+)\b)/dg;
const NOT_AN_ORDER =
  /\b(?:not|never|no|cannot|without|avoid|instead|rather|if|when|unless|available|e\.g|example|such as|orchestrator|lead|parent|caller|user|assistant|show|they|agents|that|which|who|should|(?:invoked|launched|spawned|called) (?:via|with))\b|n't/i;
/** "The code-writer goes on with `Write`" is about another agent. */
const OF_ANOTHER = /^\W{0,6}The [`*]{0,3}[a-z]+(?:-[a-z]+)+[`*]{0,3} (?:agent |then )?[a-z]+s\b/;
/** The host adds these to a teammate, or to an agent with a memory, whatever its list says. */
const ADDED = {
  always: /^(?:SendMessage|Task(?:Create|Get|List|Update)|ToolSearch)$/,
  withMemory: /^(?:Read|Write|Edit)$/,
};

const current = (tool: string): string => RENAMED_TOOLS.get(tool) ?? tool;

function covers(rule: string, tool: string): boolean {
  if (rule.endsWith("*")) return tool.startsWith(rule.slice(0, -1));
  // A plugin's server is granted under a longer name than prompts tend to use.
  const short = tool.replace(/^mcp__/, "_");
  return current(rule) === current(tool) || tool.startsWith(`${rule}__`) || (short !== tool && rule.endsWith(short));
}

function isOwnProse(document: MarkdownDocument, offset: number): boolean {
  const block = document.blockAt(offset);
  if (block?.type !== "paragraph" || block.parent?.type === "blockquote") return false;
  const lead = document.text.slice(Math.max(block.start, offset - 200), offset);
  if (/\(["“][^"”]*$/.test(lead)) return false;
  return roleAt(document, { start: offset, end: offset }) === "live";
}

function isOrder(document: MarkdownDocument, offset: number): boolean {
  const line = document.lineAround(offset);
  return !NOT_AN_ORDER.test(line) && !OF_ANOTHER.test(line) && isOwnProse(document, offset);
}

/** Whether a word is a tool that the agent lacks, and which list keeps it from the agent. */
function grantsOf(definition: AgentDefinition): { lacks(word: string): boolean; listOf(tool: string): string } {
  const lists = groupBy(toolRulesOf(definition), ({ key }) => key);
  const isListed = (key: string, tool: string) => lists.get(key)?.some((rule) => covers(rule.tool, tool));
  const isGranted = (tool: string): boolean =>
    !isListed("disallowedTools", tool) &&
    (isListed("tools", tool) !== false ||
      ADDED.always.test(tool) ||
      (definition.frontmatter.fields.has("memory") && ADDED.withMemory.test(tool)));
  return {
    lacks: (word) => (word.startsWith("mcp__") || TOOLS.includes(current(word))) && !isGranted(word),
    listOf: (tool) => (isListed("disallowedTools", tool) ? "disallowedTools" : "tools"),
  };
}

/** Wherever an agent's own prose names a tool that it lacks, whether or not as an order. */
export function ungrantedToolMentions(definition: AgentDefinition): { tool: string; places: [Place, ...Place[]] }[] {
  const { document } = definition;
  const { lacks } = grantsOf(definition);
  const places = [...document.text.matchAll(/\bmcp__[\w-]+|\b[A-Z]\w+/g)]
    .filter(({ 0: word, index }) => lacks(word) && isOwnProse(document, index))
    .map(({ 0: word, index }) => document.at({ start: index, end: index + word.length }));
  return Array.from(
    groupBy(places, (place) => document.slice(place)),
    ([tool, same]) => ({ tool, places: same }),
  );
}

export const ungrantedTool = defineRule<AgentDefinition>({
  id: "ungranted-tool",
  aliases: ["AGT-015", "SA-AGT-015"],
  severity: "medium",
  confidence: "likely",
  why: "The agent cannot carry out the step. It skips it, or makes up the result.",
  offWhen: "The prompt describes tools that other agents use.",
  source: DOCS.subAgents,
  example: {
    bad: agentExample("tools: Read", "Call `mcp__notes__add` for each mistake."),
    good: agentExample("tools: Read, mcp__notes", "Call `mcp__notes__add` for each mistake."),
  },

  *check(definition) {
    if (namesOtherHostsTools(definition)) return;
    const { document, frontmatter } = definition;
    const { lacks, listOf } = grantsOf(definition);

    const name = frontmatter.text("name");
    const orders = [...document.text.matchAll(ORDER)].flatMap((match) => {
      const [start = 0, end = 0] = match.indices?.slice(1).find(Boolean) ?? [];
      const tool = document.slice({ start, end });
      // Several languages have a type of this name.
      if (tool === "Task" && !/^(?:\(|[`*]{0,3} tool)/.test(document.text.slice(end, end + 8))) return [];
      // An agent that shows how to launch it is speaking to its caller.
      if (current(tool) === "Agent" && name && document.text.slice(end, end + 200).includes(name)) return [];
      return lacks(tool) && isOrder(document, start) ? [{ tool, at: document.at({ start, end }) }] : [];
    });
    for (const [{ tool, at }, ...others] of groupBy(orders, (order) => order.tool).values()) {
      const field = frontmatter.fields.get(listOf(tool));
      yield {
        at,
        subject: tool,
        message: `The prompt says to use ${code(tool)}, which the agent is not granted`,
        help: `Grant ${code(tool)}, or change the step.`,
        related: [
          ...(field ? [{ at: document.at(field.keySpan), note: "its tools" }] : []),
          ...others.map(({ at }) => ({ at })),
        ],
      };
    }
  },
});
