// `@path` imports, read as the loader reads them.
import { groupBy, paths, type Span } from "@audit/core";
import { isTextBlock, type MarkdownDocument } from "@audit/markdown";
import type { Workspace } from "@audit/repo";
import type { ImportRules } from "./import-rules.ts";

export interface Import extends Span {
  document: MarkdownDocument;
  /** Those of the host that reads it. */
  rules: ImportRules;
  /** The path: all up to the next space or markup, without a fragment. */
  written: string;
  target: string;
  status: "found" | "missing";
  /** How many imports lead here from a file that is loaded by itself, this one included. */
  hops: number;
  /** The file that it would import, were it not for the way it is written. */
  spoiled?: { cause: "punctuation" | "quotes" | "space" | "opening" | "markup"; path: string; span: Span } | undefined;
}

const IMPORT = /(?<=^|[\s*_])@((?:\\ |[^\s\\])+)/g;
const TRAILING_PUNCTUATION = /[.,;:!?)\]'"。，]{1,5}$/;

export const withoutPunctuation = (written: string): string => written.replace(TRAILING_PUNCTUATION, "");

/** Whatever the most lenient host takes for an import. */
function* importsIn(document: MarkdownDocument): Generator<Span> {
  if (!document.text.includes("@")) return;
  for (const block of document.blocks) {
    if (!isTextBlock(block) || !document.slice(block).includes("@")) continue;
    const inlines = document.inlinesOf(block);
    let next = 0;
    for (const { index, 1: token = "" } of document.slice(block).matchAll(IMPORT)) {
      const start = block.start + index + 1;
      while ((inlines[next]?.end ?? Infinity) <= start) next++;
      if ((inlines[next]?.start ?? Infinity) < start) continue;
      // Markup ends the text that the loader scans.
      yield { start, end: start + (token.split(/[#*`<|]/, 1)[0]?.length ?? 0) };
    }
  }
}

/** A document's imports. Nothing outside `boundary` is looked at. */
export function resolveImports(
  document: MarkdownDocument,
  rules: ImportRules,
  hops: number,
  boundary: string,
  workspace: Workspace,
): Import[] {
  const folder = paths.dirname(document.path);
  const isFile = (path: string): boolean => paths.isInside(boundary, path) && workspace.kindOf(path) === "file";
  const importable = (written: string): boolean => isFile(paths.resolve(folder, written));

  function spoiling({ start, end }: Span, written: string): Import["spoiled"] {
    const bare = withoutPunctuation(written);
    if (bare !== written && importable(bare))
      return { cause: "punctuation", path: bare, span: { start: start + bare.length, end } };
    const rest = document.text.slice(start, start + 200);
    const [quoted, , inside] = /^(["'])([^"'\r\n]+)\1/.exec(rest) ?? [];
    if (quoted && inside && importable(inside))
      return { cause: "quotes", path: inside, span: { start, end: start + quoted.length } };
    const spaced = /^[^\r\n]*?\.md\b/.exec(rest)?.[0];
    return spaced?.includes(" ") && importable(spaced)
      ? { cause: "space", path: spaced, span: { start, end: start + spaced.length } }
      : undefined;
  }

  /** Why the host does not import a path that is right. */
  function misreading(span: Span, path: string): Import["spoiled"] {
    const [before, after] = [document.text[span.start - 2] ?? " ", document.text[span.end] ?? " "];
    if (path.includes(" ") && !rules.escapesSpace) return { cause: "space", path, span };
    if (!rules.before.test(before) || !rules.ending.test(after)) return { cause: "markup", path, span };
    return rules.opening.test(path) ? undefined : { cause: "opening", path, span };
  }

  const imports = Array.from(importsIn(document), (span): Import => {
    const written = document.slice(span).replaceAll("\\ ", " ");
    const target = paths.resolve(folder, written);
    const common = { ...span, document, rules, written, target, hops };
    if (isFile(target)) {
      const spoiled = misreading(span, written);
      return { ...common, status: spoiled ? "missing" : "found", spoiled };
    }
    return { ...common, status: "missing", spoiled: spoiling(span, written) };
  });
  // A file that is imported once is loaded, however its other mentions are spelt.
  const loaded = new Set(imports.flatMap(({ status, target }) => (status === "found" ? target : [])));
  return imports.filter(({ spoiled }) => !spoiled || !loaded.has(paths.resolve(folder, spoiled.path)));
}

/** A file that two hosts read has each import once, unless they differ about it. */
export function joinHosts(imports: readonly Import[]): Import[] {
  const groups = groupBy(imports, ({ document, start, status, spoiled, hops, rules }) =>
    [document.path, start, status, spoiled?.cause, hops > rules.maxHops].join("\0"),
  );
  return Array.from(groups.values(), ([first]) => first);
}
