import { code, defineRule, listOf } from "@audit/core";
import { DOCS } from "../../facts/docs.ts";
import { REMOVED_TOOLS } from "../../facts/tools.ts";
import { type Definition, skillExample } from "../definition.ts";
import { namesOtherHostsTools, toolRulesOf } from "../tool-rules.ts";

export const removedTool = defineRule<Definition>({
  id: "removed-tool",
  severity: "medium",
  confidence: "certain",
  why: "The grant gives nothing, and the steps that were written for the tool cannot be carried out.",
  offWhen: "The file must also work on an old release of the host.",
  source: DOCS.tools,
  example: { bad: skillExample("allowed-tools: Read TeamCreate"), good: skillExample("allowed-tools: Read Task") },

  *check(definition) {
    if (namesOtherHostsTools(definition)) return;
    const { document } = definition;
    // Denying a tool that is gone does no harm.
    const granted = toolRulesOf(definition).filter(({ key }) => !/^disallowed/.test(key));
    const removed = granted.flatMap((rule) => {
      const fact = REMOVED_TOOLS.get(rule.tool);
      return fact ? [{ ...rule, ...fact }] : [];
    });
    const [first, ...others] = removed;
    if (!first) return;

    const names = [...new Set(removed.map(({ tool }) => tool))];
    const missing = [...new Set(removed.flatMap(({ instead }) => instead ?? []))].filter(
      (name) => !granted.some(({ tool }) => tool === name),
    );
    const isAnnounced = removed.some(({ version }) => version);
    yield {
      at: document.at(first.span),
      subject: names.join(", "),
      severity: isAnnounced ? "medium" : "low",
      // A name that quietly fell out of use costs nothing while its successor is listed too.
      confidence: isAnnounced ? "certain" : missing.length > 0 ? "likely" : "speculative",
      message: `${code(first.key)} lists ${listOf(names.map(code))}, which Claude Code no longer has`,
      help:
        missing.length > 0
          ? `List ${listOf(missing.map(code))} instead.`
          : "Remove the entry, and any step that relies on it.",
      evidence: removed.flatMap(({ tool, version }) =>
        version ? [{ kind: "changelog", ref: version, note: `removed ${tool}` }] : [],
      ),
      related: others.map(({ span }) => ({ at: document.at(span) })),
    };
  },
});
