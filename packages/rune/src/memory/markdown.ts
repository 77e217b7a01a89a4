import { fenceFor, type Section } from "@audit/core";

/** Audited text on one line. */
export const inline = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

export function fenced(text: string): string {
  const fence = fenceFor(text);
  return `${fence}text\n${text.replace(/\r\n?/g, "\n")}\n${fence}`;
}

export function fieldList(fields: Record<string, string | undefined>): string {
  return Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : `- **${name}**: ${inline(value)}`))
    .join("\n");
}

/** A section's table and lines, under a heading of the given depth. */
export function sectionText({ title, columns, rows = [], lines = [] }: Section, depth = 2): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => inline(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  const table = columns && rows.length > 0 ? [columns, columns.map(() => "---"), ...rows].map(row).join("\n") : "";
  const list = lines.filter(Boolean).map((line) => `- ${inline(line)}`);
  const body = [table, list.join("\n")].filter(Boolean);
  return [`${"#".repeat(depth)} ${inline(title)}`, ...(body.length > 0 ? body : ["None."])].join("\n\n");
}
