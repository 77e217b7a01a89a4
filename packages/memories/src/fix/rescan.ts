import { code, listOf, paths } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import type { ProjectMemories } from "../project.ts";
import type { FileChange } from "./compose.ts";
import type { Action } from "./offers.ts";

/** Where a text holds another as a whole word or path. */
export function mentionsOf(subject: string, text: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(subject); at >= 0; at = text.indexOf(subject, at + subject.length)) {
    const end = at + subject.length;
    if (!/[\w/.-]/.test(text[at - 1] ?? "") && !/^(?:[\w/-]|\.\w)/.test(text.slice(end, end + 2))) starts.push(at);
  }
  return starts;
}

/** The lines that still hold a text, outside what is told as history or denied. */
export function linesWith(subject: string, document: MarkdownDocument): number[] {
  const standing = mentionsOf(subject, document.text).filter((start) =>
    speaksOfNow(document, { start, end: start + subject.length }),
  );
  return [...new Set(standing.map((start) => document.position(start).line))];
}

/** Looks through the files as they are now for copies of what was just corrected, removed or archived. */
export function rescan(
  actions: readonly Action[],
  changes: readonly FileChange[],
  projects: readonly ProjectMemories[],
): string[] {
  const projectOf = (file: string): ProjectMemories | undefined =>
    projects.find(({ store }) => paths.isInside(store.folder, file));
  const unresolved = new Set<string>();
  const report = (subject: string, file: string): void => {
    const document = projectOf(file)?.memoryAt(file)?.document;
    const lines = document ? linesWith(subject, document) : [];
    if (lines.length > 0)
      unresolved.add(`Unresolved: ${file} still mentions ${code(subject)} on line ${listOf(lines.map(String))}.`);
  };
  for (const { fact, file } of actions) for (const { subject } of fact?.occurrences ?? []) report(subject, file);
  for (const { finding, file, kind } of actions)
    if (finding?.origin === "model" && kind !== "compressed") report(finding.subject, file);
  for (const { action, memory, project } of changes) {
    if (action === "file-archived" && project.index) report(paths.basename(memory.path), project.index.path);
  }
  return [...unresolved];
}
