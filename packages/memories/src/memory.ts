import { DAY_MS, isoDay, parseDate, paths, truncate } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";
import { LoadedFrontmatter } from "@audit/platform";
import type { Workspace } from "@audit/repo";
import type { WriteRecords } from "./archive.ts";

const PREFERENCE_TYPES = ["feedback", "user"];
const SUMMARY_LENGTH = 90;

/** One memory file. The index is one too, since it often holds facts of its own. */
export interface Memory {
  path: string;
  document: MarkdownDocument;
  frontmatter: LoadedFrontmatter;
  body: string;
  name: string;
  /** One line. */
  summary: string;
  /** A standing instruction, which is never judged true or false. */
  isPreference: boolean;
  written: Date;
  /** It was kept in a review, and has not changed since. */
  isReviewed: boolean;
}

/** A memory's name, or its file's, in the one spelling that all of its variants share. */
export const foldName = (name: string): string => name.trim().toLowerCase().replace(/\.md$/, "").replace(/[\s_]/g, "-");

/** A plain value, at the top level or under `metadata`. Read from the text, since some frontmatter is not valid YAML. */
function plainField({ frontmatter, text }: MarkdownDocument, key: string): string | undefined {
  const yaml = frontmatter ? text.slice(frontmatter.content.start, frontmatter.content.end) : "";
  const forms = [
    `^${key}:`,
    String.raw`^metadata:[ \t]*(?:[\r\n]+[ \t].*)*?[\r\n]+[ \t]+${key}:`,
    String.raw`^metadata: *\{(?:.*,)? *${key}:`,
  ];
  const values = forms.map((form) => new RegExp(String.raw`${form}[ \t]*["']?([^"'\r\n,}#]+)`, "im").exec(yaml)?.[1]);
  return values.find(Boolean)?.trim();
}

/** Throws an InputError for a file that cannot be read. */
export function readMemory(path: string, workspace: Workspace, records: WriteRecords | undefined): Memory {
  const document = new MarkdownDocument(path, workspace.readText(path));
  const frontmatter = new LoadedFrontmatter(document);
  const body = document.text.slice(document.frontmatter?.end ?? 0).trim();
  const stem = paths.basename(path).replace(/\.md$/i, "");
  const type = plainField(document, "type") ?? /^(feedback|user)_|^(feedback)-/.exec(stem)?.slice(1).join("") ?? "";

  const record = records?.lookUp(path, workspace);
  const saved = record instanceof Date ? record : (workspace.files.stat(path)?.modified ?? new Date(0));
  const modified = plainField(document, "modified") ?? "";
  const stated = parseDate(modified);
  // A bare date may mean any time of that day.
  const written = stated ? new Date(stated.getTime() + (modified.length === 10 ? DAY_MS - 1 : 0)) : saved;
  const lastReviewed = parseDate(plainField(document, "lastReviewed") ?? "");

  return {
    path,
    document,
    frontmatter,
    body,
    name: frontmatter.text("name") || stem,
    summary: truncate(
      (frontmatter.text("description") || body.slice(0, 4 * SUMMARY_LENGTH)).replace(/\s+/g, " "),
      SUMMARY_LENGTH,
    ),
    isPreference: PREFERENCE_TYPES.includes(type.toLowerCase()),
    written,
    isReviewed:
      lastReviewed !== undefined &&
      record !== "edited" &&
      (record !== undefined || isoDay(saved) <= isoDay(lastReviewed)),
  };
}
