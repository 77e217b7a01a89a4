import { defineRule, InputError, JsonDocument, SourceText } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { DOCS, gatherHooks, type HookConfig, hookShapeRules, hooksInFile, pluginExample } from "@audit/platform";
import type { Workspace } from "@audit/repo";

/** A hooks configuration that a document shows in a JSON fence. */
export interface HookSnippet {
  document: MarkdownDocument;
  /** Where the fence's text starts in the document. */
  offset: number;
  config: HookConfig;
}

export function hookSnippetsIn(document: MarkdownDocument, workspace: Workspace): HookSnippet[] {
  const fences = document.text.includes('"hooks"')
    ? document.blocksOf("code").filter(({ fence }) => fence?.info === "json")
    : [];
  return fences.flatMap(({ lines }) => {
    const offset = lines[0]?.start ?? 0;
    try {
      const source = hooksInFile(
        new JsonDocument(new SourceText(document.path, document.text.slice(offset, lines.at(-1)?.end ?? 0))),
        {},
      );
      // Without its wrapper a snippet is an excerpt, and with a path it is a manifest.
      const isWhole =
        source && !source.isUnwrapped && typeof source.events === "object" && !Array.isArray(source.events);
      return isWhole ? { document, offset, config: gatherHooks(source, workspace) } : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

const showing = (entry: string) =>
  pluginExample({ "README.md": `\`\`\`json\n{ "hooks": { "Stop": [${entry}] } }\n\`\`\`\n` });
const handler = '{ "type": "command", "command": "true" }';

export const invalidHookSnippet = defineRule<HookSnippet>({
  id: "invalid-hook-snippet",
  severity: "medium",
  confidence: "likely",
  profile: "strict",
  why: "Readers copy the snippet into their settings, where it turns off all their hooks.",
  offWhen: "The snippet shows a mistake, or is for another host.",
  source: DOCS.hooks,
  example: { bad: showing(handler), good: showing(`{ "hooks": [${handler}] }`) },

  *check({ document, offset, config }) {
    for (const { at, subject, message, help } of hookShapeRules.flatMap((rule) => [...rule.check(config)])) {
      const span =
        typeof at === "string" ? { start: offset, end: offset } : { start: offset + at.start, end: offset + at.end };
      yield { at: document.at(span), subject, message: `In this example: ${message}`, help };
    }
  },
});
