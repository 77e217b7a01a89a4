import { code, defineRule, type Place, paths, truncate } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { pluginExample } from "@audit/platform";
import type { Owner } from "../owner.ts";

const FORBIDS = /\b(?:never|do not|don't|must not) (?:use|call|run|invoke) `([^`\r\n]{2,60})`/gi;
const DEMANDS = /\b(?:always|must) (?:use|call|run|invoke) `([^`\r\n]{2,60})`/gi;

function ordersIn(document: MarkdownDocument, pattern: RegExp): { term: string; at: Place }[] {
  return [...document.text.matchAll(pattern)].map(({ 0: whole, 1: term = "", index }) => ({
    term,
    at: document.at({ start: index, end: index + whole.length }),
  }));
}

const ordering = (order: string) =>
  pluginExample({ "CLAUDE.md": "Never use `git push`.\n", "commands/ship.md": `${order}\n` });

export const contradictingRules = defineRule<Owner>({
  id: "contradicting-rules",
  aliases: ["RC-CONTRADICT-01", "SA-RC-CONTRADICT-01"],
  severity: "medium",
  confidence: "speculative",
  why: "An agent that is given both orders follows one of them, and not always the same one.",
  offWhen: "The two orders are for different situations.",
  example: { bad: ordering("Always run `git push`."), good: ordering("Always run `git status`.") },

  *check(plugin) {
    const guide = plugin.documents.find(({ path }) => path === paths.join(plugin.root, "CLAUDE.md"));
    if (!guide) return;
    const [forbidden, demanded] = [ordersIn(guide, FORBIDS), ordersIn(guide, DEMANDS)];
    for (const { document, frontmatter } of forbidden.length + demanded.length > 0 ? plugin.definitions : []) {
      const grants = [...frontmatter.items("tools"), ...frontmatter.items("allowed-tools")].map(({ value, span }) => ({
        term: value,
        at: document.at(span),
      }));
      const sides = [
        { rules: forbidden, orders: [...ordersIn(document, DEMANDS), ...grants] },
        { rules: demanded, orders: ordersIn(document, FORBIDS) },
      ];
      for (const { rules, orders } of sides) {
        for (const { term, at } of orders) {
          const rule = rules.find((other) => other.term === term);
          if (!rule) continue;
          yield {
            at,
            subject: term,
            message: `This and \`CLAUDE.md\` disagree about ${code(term)}`,
            help: "Say when each applies, or drop one.",
            evidence: [rule.at, at].map((side) => ({ kind: "quote", ref: truncate(side.source.slice(side), 160) })),
            related: [{ at: rule.at, note: "the other side" }],
          };
        }
      }
    }
  },
});
