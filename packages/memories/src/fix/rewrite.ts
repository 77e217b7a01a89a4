// Edits that put a model's words into a memory, and leave the rest of its frontmatter as it is.
import { type Fix, type Replacement, replace } from "@audit/core";
import type { Occurrence, Ruling } from "../judged/ruling.ts";
import type { Memory } from "../memory.ts";
import type { ProjectMemories } from "../project.ts";
import { hookOf, removing } from "./removal.ts";

export interface NewText {
  body: string;
  description: string;
  hook: string;
}

function describing({ document, frontmatter }: Memory, description: string): Replacement[] {
  const content = document.frontmatter?.content;
  if (!content) return [];
  const quoted = JSON.stringify(description);
  const entry = frontmatter.entries.findLast(({ key }) => key === "description");
  if (!entry)
    return [
      replace(document.at({ start: content.end, end: content.end }), `description: ${quoted}${document.newline}`),
    ];
  const colon = document.text.indexOf(":", entry.keySpan.end);
  return [replace(document.at({ start: colon + 1, end: entry.valueSpan.end }), ` ${quoted}`)];
}

/** A new body, description and hook. A hook that is another memory's pointer too is left alone. */
export function rewriting(
  memory: Memory,
  { body, description, hook }: NewText,
  project: ProjectMemories,
): Replacement[] {
  const { document } = memory;
  const { index, pointers } = project;
  const text = `${document.frontmatter ? "\n\n" : ""}${body}\n`.replace(/\r\n?|\n/g, document.newline);
  const hooks = pointers.flatMap((pointer) => {
    const at = index && pointer.target === memory.path ? hookOf(index.document, pointer) : undefined;
    const isShared = pointers.some(
      ({ start, target }) => at && at.start <= start && start < at.end && project.memoryAt(target),
    );
    return at && !isShared ? replace(at, ` — ${hook}`) : [];
  });
  return [
    ...describing(memory, description),
    replace(document.at({ start: document.frontmatter?.end ?? 0, end: document.text.length }), text),
    ...hooks,
  ];
}

function corrected({ at, statement, correction }: Occurrence, project: ProjectMemories): Replacement[] {
  const isOverPointer =
    at.source === project.index?.document &&
    project.pointers.some(({ start, end }) => start < at.end && at.start < end);
  if (correction === undefined || isOverPointer || at.start < statement.start || at.end > statement.end) return [];
  if (statement.form !== "description" || !/["'#:\\]|^[^\p{L}\p{N}]/u.test(correction))
    return [replace(at, correction)];
  // These marks mean something to YAML, so the whole value is quoted afresh.
  const memory = project.ownerOf({ at });
  const [value = "", excerpt] = [memory.frontmatter.text("description"), at.source.slice(at)];
  return value.includes(excerpt)
    ? describing(
        memory,
        value.replace(excerpt, () => correction),
      )
    : [];
}

/** What can be done about a model's STALE, the gentler first. Each way covers every occurrence, or is not offered. */
export function fixesFor(
  { occurrences, isVerified }: Ruling,
  project: ProjectMemories,
): { correction?: Fix; removal?: Fix } {
  const caution = isVerified
    ? "A model judged this. Its quotation is real; its reading may not be right."
    : "A model judged this, on evidence that nobody has checked.";
  const [{ at, correction }] = occurrences;
  const edits = occurrences.flatMap((occurrence) => corrected(occurrence, project));
  const isInStatements = occurrences.every(({ at, statement }) => at.end <= statement.end);
  const removal = isInStatements ? removing(occurrences, `"${at.source.slice(at)}"`, project) : undefined;
  const title = `Change "${at.source.slice(at)}" to "${correction}"`;
  return {
    ...(edits.length === occurrences.length && { correction: { safety: "unsafe", title, warning: caution, edits } }),
    ...(removal && { removal: { ...removal, warning: [caution, removal.warning].filter(Boolean).join(" ") } }),
  };
}
