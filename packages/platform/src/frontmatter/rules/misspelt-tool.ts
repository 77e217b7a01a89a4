import { code, defineRule, groupBy, nearMiss, type Place, replace, type Span } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { REMOVED_TOOLS, RENAMED_TOOLS, TOOLS } from "../../facts/tools.ts";
import { type Definition, skillExample } from "../definition.ts";
import { namesOtherHostsTools, toolRulesOf } from "../tool-rules.ts";

const FOREIGN = /^[a-z]+(?:_[a-z]+)+$/;
const KNOWN = [...TOOLS, ...RENAMED_TOOLS.keys()];

export const misspeltTool = defineRule<Definition>({
  id: "misspelt-tool",
  severity: "medium",
  confidence: "likely",
  why: "Tool names are matched exactly, so a misspelt one grants or denies nothing.",
  offWhen: "The file is written for a host whose tools have these names.",
  source: DOCS.tools,
  example: {
    bad: skillExample("allowed-tools: Read WebFech"),
    good: skillExample("allowed-tools: Read WebFetch Teleport"),
  },

  *check(definition) {
    if (namesOtherHostsTools(definition)) return;
    const { document, isDocumented } = definition;
    const rules = toolRulesOf(definition);
    // Without a capital in the whole list, the words describe tools, or name those of a host that spells them so.
    const isLowerCase = rules.length > 2 && rules.every(({ tool }) => /^[a-z_-]+$/.test(tool));
    if (isLowerCase && !document.path.includes("/.claude/") && rules.some(({ tool }) => FOREIGN.test(tool))) return;
    const slips = rules.flatMap((rule) => {
      const isKnown = KNOWN.includes(rule.tool) || REMOVED_TOOLS.has(rule.tool) || isDocumented?.(rule.tool);
      // Outside Claude Code's own folder, `web_fetch` is there for a host that spells it so.
      const isForeign = FOREIGN.test(rule.tool) && !document.path.includes("/.claude/");
      const meant = isKnown || isForeign ? undefined : nearMiss(rule.tool, KNOWN);
      if (isLowerCase && meant?.toLowerCase() !== rule.tool) return [];
      const isListedToo = rules.some(({ tool }) => tool === meant || tool === RENAMED_TOOLS.get(meant ?? ""));
      return meant && !isListedToo ? [{ ...rule, meant }] : [];
    });
    for (const same of groupBy(slips, ({ key, tool }) => `${key} ${tool}`).values()) {
      const [{ key, tool, meant }] = same;
      const isExact = same.every(({ span }) => document.slice(span).startsWith(tool));
      const placeOf = ({ span }: { span: Span }): Place =>
        document.at(isExact ? { start: span.start, end: span.start + tool.length } : span);
      yield {
        at: placeOf(same[0]),
        subject: tool,
        message: `${code(key)} lists ${code(tool)}, but the tool is named ${code(meant)}`,
        help: `Write ${code(meant)}.`,
        related: same.slice(1).map((slip) => ({ at: placeOf(slip) })),
        // Correcting a grant widens what may run without asking.
        fix: isExact
          ? {
              safety: "unsafe",
              title: `Change ${tool} to ${meant}`,
              edits: same.map((slip) => replace(placeOf(slip), meant)),
            }
          : undefined,
      };
    }
  },
});
