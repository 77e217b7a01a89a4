// Whether `references/agent-registry.md` agrees with the agents on disk.
import { code, defineRule, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { agentExample, defaultNameOf } from "@audit/platform";
import { AGENT_REGISTRY } from "../layout.ts";

export interface Registry {
  document: MarkdownDocument;
  /** The files under `agents/`, and those under `registry/`. */
  core: string[];
  extended: string[];
}

const terms = {
  severity: "medium",
  confidence: "certain",
  profile: "rune",
  offWhen: "The plugin does not follow Rune's conventions.",
} as const;

const registering = (total: number, category: string) => [
  ...agentExample("", undefined, "agents/review/checker.md"),
  {
    [AGENT_REGISTRY]: `Total: ${total} agents\n\n## Agents (\`agents/${category}/\`)\n\n| Agent | Job |\n|-|-|\n| checker | Notes |\n`,
  },
];

export const staleRegistryTotal = defineRule<Registry>({
  id: "stale-registry-total",
  aliases: ["AGT-013", "SA-AGT-013"],
  ...terms,
  why: "Other documents copy their figures from the registry.",
  example: { bad: registering(2, "review"), good: registering(1, "review") },

  *check({ document, core, extended }) {
    const { 1: figure, indices } = /\bTotal\W{1,6}(\d+)\b/d.exec(document.text) ?? { 1: undefined, indices: undefined };
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const actual = core.length + extended.length;
    if (!figure || [actual, core.length].includes(Number(figure))) return;
    const message = `The registry counts ${figure} agents, but there are ${actual} files`;
    yield { at: document.at({ start, end }), subject: figure, message, help: `Write ${actual}, and check the rows.` };
  },
});

export const misfiledAgent = defineRule<Registry>({
  id: "misfiled-agent",
  aliases: ["AGT-014", "SA-AGT-014"],
  ...terms,
  why: "An agent's folder is part of its full name, so a name built from the registry does not resolve.",
  example: { bad: registering(1, "work"), good: registering(1, "review") },

  *check({ document, core, extended }) {
    const folders = new Map(
      [...extended, ...core].map((path) => [defaultNameOf(path), paths.basename(paths.dirname(path))]),
    );
    for (const table of document.blocksOf("table")) {
      const titles = document.sections
        .filter(({ start, end }) => start <= table.start && table.end <= end)
        .map(({ title }) => title);
      const category = titles.map((title) => /\b(?:agents|registry)\/([\w-]+)\//.exec(title)?.[1]).findLast(Boolean);
      for (const cell of category ? document.rowsOf(table).flatMap(({ cells }) => cells[0] ?? []) : []) {
        const name = document.plainText(cell);
        const folder = folders.get(name);
        if (!folder || folder === category) continue;
        const message = `The registry has ${code(name)} under ${code(category ?? "")}, but its file is in ${code(`${folder}/`)}`;
        yield { at: document.at(cell), subject: name, message, help: "Move the row, or the file." };
      }
    }
  },
});
