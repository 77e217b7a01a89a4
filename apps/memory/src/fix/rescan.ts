import { code, listOf, paths } from "@audit/core";
import { type Claim, findClaims } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import type { ProjectMemories } from "../project.ts";
import type { FileChange } from "./compose.ts";
import type { Action } from "./offers.ts";

/** The lines that still hold a text as a whole word, outside what is told as history or denied. */
function linesWith(subject: string, document: MarkdownDocument): number[] {
  const lines = new Set<number>();
  const { text } = document;
  let excused: Claim[] | undefined;
  for (let at = text.indexOf(subject); at >= 0; at = text.indexOf(subject, at + 1)) {
    if (
      /[\w/.-]/.test(text[at - 1] ?? "") ||
      /^(?:[\w/-]|\.\w)/.test(text.slice(at + subject.length, at + subject.length + 2))
    )
      continue;
    excused ??= findClaims(document).filter(({ stance }) => stance !== "asserted");
    const isExcused = excused.some((claim) => claim.at.start <= at && at < claim.at.end);
    if (!isExcused) lines.add(document.position(at).line);
  }
  return [...lines];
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
  for (const { action, memory, project } of changes) {
    if (action === "file-archived" && project.index) report(paths.basename(memory.path), project.index.path);
  }
  return [...unresolved];
}
