import { code, defineRule } from "@audit/core";
import { agentExample, defaultNameOf } from "@audit/platform";
import { nameOf, type Owner } from "../owner.ts";

export const unreferencedAgent = defineRule<Owner>({
  id: "unreferenced-agent",
  severity: "low",
  confidence: "likely",
  profile: "strict",
  why: "Its description costs context in every session, and it may be left over from a workflow that is gone.",
  offWhen: "The model is meant to pick the agent by itself, as the host lets it.",
  example: { bad: agentExample(""), good: [...agentExample(""), { "commands/ship.md": "Ask the checker agent.\n" }] },

  *check(plugin) {
    const readers = new Map<string, Set<string>>();
    for (const { path, text } of plugin.documents.filter(({ path }) => !/\/CHANGELOG\.md$/i.test(path))) {
      readers.set(path, new Set(text.toLowerCase().match(/[\w-]+/g)));
    }
    for (const agent of plugin.agents) {
      const { document, frontmatter } = agent;
      const names = [nameOf(agent), defaultNameOf(document.path)].map((name) => name.toLowerCase());
      if ([...readers].some(([path, words]) => path !== document.path && names.some((name) => words.has(name))))
        continue;
      yield {
        at: document.at(frontmatter.fields.get("name")?.valueSpan ?? document.line(1)),
        subject: nameOf(agent),
        message: `Nothing in the plugin names the agent ${code(nameOf(agent))}`,
        help: "Use it in a skill or a command, list it in the README, or remove it.",
      };
    }
  },
});
