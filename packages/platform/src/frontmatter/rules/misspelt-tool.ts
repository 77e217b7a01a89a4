import { code, defineRule, groupBy, nearMiss, type Observation, replace } from "@audit/core";
import { asOne } from "../../as-one.ts";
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
    const observations = slips.map(({ key, tool, span, meant }): Observation => {
      const isExact = document.slice(span).startsWith(tool);
      const at = document.at(isExact ? { start: span.start, end: span.start + tool.length } : span);
      return {
        at,
        subject: tool,
        message: `${code(key)} lists ${code(tool)}, but the tool is named ${code(meant)}`,
        help: `Write ${code(meant)}.`,
        fix: isExact
          ? {
              safety: "unsafe",
              warning: "This changes which tools may be used. Check the whole list.",
              title: `Change ${tool} to ${meant}`,
              edits: [replace(at, meant)],
            }
          : undefined,
      };
    });
    // A list that is all in lower case is one mistake.
    for (const same of groupBy(observations, ({ message }) => (isLowerCase ? "" : message)).values())
      yield* asOne(same);
  },
});
