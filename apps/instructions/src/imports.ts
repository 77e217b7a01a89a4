// `@path` imports, read as the loader reads them.
import { groupBy, ifReadable, paths, type Span } from "@audit/core";
import { isTextBlock, type MarkdownDocument } from "@audit/markdown";
import type { Fate, Workspace } from "@audit/repo";
import type { ImportRules } from "./import-rules.ts";

export interface Import extends Span {
  document: MarkdownDocument;
  /** Those of the host that reads it. */
  rules: ImportRules;
  /** The path: all up to the next space or markup, without a fragment. */
  written: string;
  target: string;
  status: "found" | "missing" | "unknown";
  /** How many imports lead here from a file that is loaded by itself, this one included. */
  hops: number;
  /** The file that it would import, were it not for the way it is written. */
  spoiled?: { cause: "punctuation" | "quotes" | "space" | "opening" | "markup"; path: string; span: Span } | undefined;
  /** The file that the path names from the top of the project. */
  fromTop?: string | undefined;
  /** Its document lies below the top of the project, and outside `.claude`. */
  isNested?: boolean;
  /** Here `path` is absolute. */
  fate?: Fate | undefined;
  /** The other imports of the same file in its document. */
  repeats?: Span[];
}

const IMPORT = /(?<=^|[\s*_])@((?:\\ |[^\s\\])+)/g;
const TRAILING_PUNCTUATION = /[.,;:!?)\]'"。，]{1,5}$/;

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
    const bare = written.replace(TRAILING_PUNCTUATION, "");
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
    const isUnknowable =
      written.startsWith("~") || !paths.isInside(boundary, target) || workspace.mayBeBuilt(target, document.path);
    if (isUnknowable || workspace.isUnknowable(target)) return { ...common, status: "unknown" };
    const spoiled = spoiling(span, written);
    if (spoiled) return { ...common, status: "missing", spoiled };

    const bare = written.replace(TRAILING_PUNCTUATION, "");
    const meant = paths.resolve(folder, bare);
    const fromTop = isFile(paths.resolve(boundary, bare)) ? paths.resolve(boundary, bare) : undefined;
    if (fromTop && loadsAnyway(fromTop, rules, workspace)) return { ...common, status: "unknown" };
    const isUnseen =
      !paths.isInside(boundary, meant) ||
      workspace.kindOf(meant) !== undefined ||
      workspace.mayBeBuilt(meant, document.path) ||
      workspace.isUnknowable(meant) ||
      templatesOf(meant).some(isFile);
    const isNested = folder !== boundary && !document.path.includes("/.claude/");
    return { ...common, written: bare, target: meant, status: isUnseen ? "unknown" : "missing", fromTop, isNested };
  });
  // A file that is imported once is loaded, however its other mentions are spelt.
  const loaded = new Set(imports.flatMap(({ status, target }) => (status === "found" ? target : [])));
  return imports.filter(({ spoiled }) => !spoiled || !loaded.has(paths.resolve(folder, spoiled.path)));
}

/** The names under which a file lies ready for an installer, or a user, to fill in. */
function templatesOf(file: string): string[] {
  return [".tmpl", ".template", ".example", ".sample"].flatMap((mark) => [
    file + mark,
    file.replace(/\.\w+$|$/, `${mark}$&`),
  ]);
}

/** The host loads a rule without `paths` in every session, imported or not. */
function loadsAnyway(file: string, { ruleFiles }: ImportRules, workspace: Workspace): boolean {
  const text = ruleFiles?.test(file) ? ifReadable(() => workspace.readText(file)) : undefined;
  return text !== undefined && !/^paths:/m.test(text);
}

/** A file that two hosts read has each import once, unless they differ about it. */
export function joinHosts(imports: readonly Import[]): Import[] {
  const groups = groupBy(imports, ({ document, start, status, spoiled, hops, rules }) =>
    [document.path, start, status, spoiled?.cause, hops > rules.maxHops].join("\0"),
  );
  return Array.from(groups.values(), ([first]) => first);
}

/** Each missing file once for each document, however often it is named. */
export function joinRepeats(imports: readonly Import[]): Import[] {
  const groups = groupBy(imports, (entry) =>
    entry.status === "missing" && !entry.spoiled ? `${entry.document.path}\0${entry.written}` : entry,
  );
  return Array.from(groups.values(), ([first, ...repeats]) => ({ ...first, repeats }));
}

/** Asks git, once, what became of the missing ones. */
export async function addFates(imports: readonly Import[], folder: string, workspace: Workspace): Promise<void> {
  const missing = imports.filter(
    ({ status, spoiled, target }) => status === "missing" && !spoiled && paths.extname(target),
  );
  const history = missing.length > 0 ? await workspace.history(folder) : undefined;
  if (!history || "unavailable" in history) return;
  const fates = await history.fates(missing.map(({ target }) => paths.display(history.root, target)));
  for (const entry of missing) {
    const fate = fates.get(paths.display(history.root, entry.target));
    const path = fate?.path && paths.join(history.root, fate.path);
    entry.fate = fate && { ...fate, path: path && workspace.kindOf(path) ? path : undefined };
  }
}
