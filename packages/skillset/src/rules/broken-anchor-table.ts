import { code, defineRule, listOf, paths, type Span } from "@audit/core";
import type { MarkdownDocument, TableBlock } from "@audit/markdown";
import { skillExample } from "@audit/platform";
import type { AuditedSkill, Collection } from "../collection.ts";
import type { SharedFolder } from "../shared-folder.ts";

const TITLE = "Canonical Anchor Table";
/** The usual home of the table. A stub there must not pass for having no table at all. */
const USUAL_FILE = "phase1-track-a-protocol.md";

export interface AnchorTable {
  shared: SharedFolder;
  document: MarkdownDocument;
  skills: AuditedSkill[];
}

/** In each shared folder, the file that lists the text which each of the others must contain. */
export function anchorTablesOf({ sharedFolders, skills }: Collection): AnchorTable[] {
  const heading = new RegExp(`^#+ ${TITLE}`, "m");
  return sharedFolders.flatMap((shared) => {
    const { documents } = shared;
    const document = [...documents.values()].find(({ text }) => heading.test(text)) ?? documents.get(USUAL_FILE);
    return document ? { shared, document, skills: skills.filter((skill) => skill.shared === shared) } : [];
  });
}

const withDisplay = (text: string) =>
  skillExample("", "Follow `../shared/display.md`.", {
    ".claude/skills/shared/anchors.md": `## ${TITLE}\n\n| File | Required |\n|---|---|\n| \`display.md\` | \`Phase headers\` |\n`,
    ".claude/skills/shared/display.md": text,
  });

export const brokenAnchorTable = defineRule<AnchorTable>({
  id: "broken-anchor-table",
  severity: "high",
  confidence: "certain",
  why: "Skills check each shared file against this table before they start, and abort when one does not match.",
  offWhen: "No skill reads the table.",
  example: { bad: withDisplay("# Display\n"), good: withDisplay("# Phase headers\n") },

  *check({ shared, document, skills }) {
    const home = paths.basename(document.path);
    const table = document.sections
      .find(({ title }) => title.startsWith(TITLE))
      ?.blocks.find((block) => block.type === "table");
    if (!table) {
      yield {
        at: document.path,
        subject: home,
        message: `${code(home)} has lost its ${TITLE}`,
        help: "Restore the table.",
      };
      return;
    }

    const rows = rowsOf(document, table as TableBlock);
    for (const { file, anchors } of rows) {
      const text = shared.documents.get(file.value)?.text;
      const lost = anchors.filter(({ value }) => !text?.includes(value));
      const help = "Restore the file, or bring its row up to date.";
      if (!text?.trim()) {
        yield {
          at: document.at(file),
          subject: file.value,
          message: `${code(file.value)} is ${text === undefined ? "missing or unreadable" : "empty"}`,
          help,
        };
      } else if (lost[0]) {
        const message = `${code(file.value)} no longer contains ${listOf(lost.map(({ value }) => code(value)))}`;
        yield {
          at: document.at(lost[0]),
          subject: file.value,
          message,
          help,
          related: [{ at: `${shared.path}/${file.value}` }],
        };
      }
    }

    // Only a skill that checks its reads against the table needs a row for each.
    const checking = skills.filter((skill) => skill.document.text.includes(home));
    for (const name of shared.documents.keys()) {
      const reader = checking.find((skill) => skill.document.text.includes(`shared/${name}`));
      if (!reader || name === home || rows.some(({ file }) => file.value === name)) continue;
      const message = `The table has no row for ${code(name)}, which ${code(reader.name)} reads`;
      yield {
        at: document.line(table.line),
        subject: name,
        message,
        help: "Add a row for it.",
        related: [{ at: reader.path }],
      };
    }
  },
});

type Cell = Span & { value: string };

function rowsOf(document: MarkdownDocument, table: TableBlock): { file: Cell; anchors: Cell[] }[] {
  const spans = document.inlinesOf(table).filter((inline) => inline.type === "code");
  const within = (cell: Span | undefined): Cell[] =>
    spans
      .filter(({ start, end }) => cell && cell.start <= start && end <= cell.end)
      .map(({ content, value }) => ({ ...content, value: value.replaceAll("\\|", "|") }));
  return document
    .rowsOf(table)
    .slice(1)
    .flatMap(({ cells }) =>
      within(cells[0])
        .slice(0, 1)
        .map((file) => ({ file, anchors: within(cells[1]) })),
    );
}
