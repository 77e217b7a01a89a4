import { code, defineRule, type SourceText } from "@audit/core";
import { pluginExample } from "@audit/platform";

/** What is left of the configuration layer that Rune dropped in its third version. */
export const RETIRED_NAMES = [
  ...["readTalisman", "talisman?.", "talismanConfig?.", "tmp/.talisman-resolved/", "talisman-shard-path.sh"],
  ...["mcp-integration-spec.", "ui-builder-protocol.", "## MCP Tool Integrations"],
];

/** The files that name them in order to record or to ban them. */
export const RETIRED_NAMES_ALLOWED_IN = [
  "CHANGELOG.md",
  "v3-defaults.md",
  "agents/meta-qa/",
  "skills/self-audit/",
  "/tests/",
];

export interface GuardedText {
  document: SourceText;
  banned: readonly string[];
}

const running = (line: string) => pluginExample({ "commands/ship.md": `${line}\n` });

export const retiredName = defineRule<GuardedText>({
  id: "retired-name",
  aliases: ["RC-TALISMAN-01", "SA-RC-TALISMAN-01"],
  severity: "high",
  confidence: "likely",
  profile: "rune",
  why: "The model follows the step, and looks for configuration that nothing writes any more.",
  offWhen: "The plugin still has that configuration layer.",
  example: { bad: running("Call readTalisman() first."), good: running("Use the defaults.") },

  *check({ document, banned }) {
    for (const name of banned.filter(Boolean)) {
      const places = [];
      for (
        let start = document.text.indexOf(name);
        start >= 0;
        start = document.text.indexOf(name, start + name.length)
      ) {
        const line = document.lineAround(start);
        if (!/\b(?:former|legacy|removed|retired|deleted|no longer)/i.test(line))
          places.push({ at: document.at({ start, end: start + name.length }) });
      }
      const [first, ...related] = places;
      if (first)
        yield {
          ...first,
          subject: name,
          message: `${code(name)} was retired, and is back here`,
          help: "Use the default value instead.",
          related,
        };
    }
  },
});
