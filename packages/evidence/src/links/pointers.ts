// Finds the local files that a document sends its reader to. Nothing here touches the disk.

import { type Span, searchFrom } from "@audit/core";
import { decodeUrlPart, isTextBlock, type MarkdownDocument } from "@audit/markdown";
import type { Fate } from "@audit/repo";

export interface Pointer {
  kind: "link" | "image" | "bundled";
  /** The path as written, without a variable before it or a fragment after it. */
  span: Span;
  /** Decoded; empty for a link within the document. */
  path: string;
  /** The variable that it starts from, such as `CLAUDE_SKILL_DIR`. */
  variable?: string | undefined;
  fragment?: { name: string; span: Span } | undefined;
}

const VARIABLE = String.raw`(?:\$\{?(CLAUDE_SKILL_DIR|CLAUDE_PLUGIN_ROOT)\}?"?|\{(baseDir)\})/`;
/** `mdc:` is how Cursor's rules link to a file of the project. */
const LINK_TARGET = new RegExp(`^(${VARIABLE}|mdc:)?([^#?]*)(?:\\?[^#]*)?(?:#(.*))?$`, "s");

/** Code is full of `]:`, but a definition starts its line, after any container's markers. */
const MAY_LINK = /\](?:\((?!https?:)|:(?<=^[ \t>*+\d.)-]{0,40}\[[^\]]{1,999}\]:))/my;

/** Folders in which skills keep what they bundle. */
const BUNDLE_FOLDERS = "references?|resources|scripts|assets|templates|examples|protocols|shared";
/** Listing the letters of every script here would cost more to compile than to run, so `onlyLetters` goes first. */
const SEGMENT = String.raw`[\w.@+\u0080-\uffff-]+`;
const BUNDLED = new RegExp(
  `${VARIABLE}((?:${SEGMENT}/)*${SEGMENT}/?)|(?:(?<![\\w./\\\\~$@}>:-])|(?<=~/\\.claude/skills/)(?=shared/))((?:\\./|(?:\\.\\./)+(?:[\\w-]+/)?)?(?:${BUNDLE_FOLDERS})/(?:${SEGMENT}/)*${SEGMENT})`,
  "g",
);

const BUNDLED_HINT = new RegExp(`/(?<=(?:(?:DIR|ROOT|Dir)\\}?"?|${BUNDLE_FOLDERS})/)`, "y");
const WORD_END = /\s|$/g;

/** Only as a code span of its own, since elsewhere a backslash is as likely an escape. */
const WITH_BACKSLASHES = new RegExp(`\`(?:\\.\\\\)?(?:${BUNDLE_FOLDERS})(?:\\\\${SEGMENT})+\``, "g");

const PLACEHOLDER =
  /[{}<>$*|…^]|\[[^[\]]*\]|\.\.\.|%s|\b(?:path\/to|your[-_]|my[-_]|some[-_]|(?:related|(?:an)?other)-skill\/|foo|bar|baz|xxx+|yyy+|nnn+|example\.)|(?:^|\/)(?:file(?:name)?|name|path|link|url|[xyz])(?:\.\w+)?$|(?:script|file|skill|tool)[-_]name\.|YYYY|[-_]N\b|[-_.]XX\b|\/\d\d-\d\d\.md$/i;

function linkPointer(
  document: MarkdownDocument,
  kind: "link" | "image",
  url: string,
  target: Span,
): Pointer | undefined {
  if (/^(?:(?!mdc:)[a-z][a-z\d+.-]*:|\/\/|~|@|www\.)/i.test(url)) return undefined;
  const [, prefix = "", shell, braces, path = "", fragment] = LINK_TARGET.exec(url) ?? [];
  if (PLACEHOLDER.test(path) || (!path && !fragment)) return undefined;
  const raw = document.slice(target);
  const [pathEnd, hash] = [raw.search(/[#?]|$/), raw.indexOf("#")];
  return {
    kind,
    span: { start: target.start + Math.min(prefix.length, pathEnd), end: target.start + pathEnd },
    path: decodeUrlPart(path).replaceAll("\\", "/"),
    variable: shell ?? braces,
    fragment: fragment
      ? { name: decodeUrlPart(fragment), span: { start: target.start + hash + 1, end: target.end } }
      : undefined,
  };
}

/** Links, images and link definitions that lead to a local file or heading. */
export function linkPointers(document: MarkdownDocument): Pointer[] {
  const pointers: (Pointer | undefined)[] = [];
  for (const block of document.blocksNear("]", MAY_LINK)) {
    if (block.type === "definition")
      pointers.push(linkPointer(document, "link", document.slice(block.target), block.target));
    if (!isTextBlock(block) || searchFrom(document.slice(block), "]", MAY_LINK) < 0) continue;
    for (const inline of document.inlinesOf(block)) {
      if ("url" in inline && inline.form === "inline")
        pointers.push(linkPointer(document, inline.type, inline.url, inline.target));
    }
  }
  return pointers.filter((pointer) => pointer !== undefined);
}

/** Puts a mark that no path has in the place of what is neither ASCII nor a letter, digit or accent. */
function onlyLetters(word: string): string {
  if (!/[^ -~]/.test(word)) return word;
  return word.replace(/[^ -~\p{L}\p{N}\p{M}]/gu, (character) => ";".repeat(character.length));
}

/** Trying the full pattern at every character would cost more than all the rules together, so it gets single words. */
function bundledMatches(text: string): { match: RegExpExecArray; offset: number }[] {
  const matches: { match: RegExpExecArray; offset: number }[] = [];
  for (let slash = searchFrom(text, "/", BUNDLED_HINT), floor = 0; slash >= 0; ) {
    let offset = slash;
    while (offset > floor && text.charCodeAt(offset - 1) > 32) offset--;
    WORD_END.lastIndex = slash;
    floor = WORD_END.exec(text)?.index ?? text.length;
    slash = searchFrom(text, "/", BUNDLED_HINT, floor);
    const word = onlyLetters(text.slice(offset, floor));
    for (let match = BUNDLED.exec(word); match; match = BUNDLED.exec(word)) matches.push({ match, offset });
  }
  return matches;
}

/** Paths that start from the skill's own folder, or from a folder that skills bundle, wherever they are written. */
export function bundledPointers(document: MarkdownDocument): Pointer[] {
  const text = document.text.includes("\\")
    ? document.text.replace(WITH_BACKSLASHES, (path) => path.replaceAll("\\", "/"))
    : document.text;
  let hasOwnBlanks: boolean | undefined;
  return bundledMatches(text).flatMap(({ match, offset }): Pointer[] => {
    const [whole, shell, braces, fromVariable, relative] = match;
    // Beside `{appDir}`, `{baseDir}` is one of the author's own blanks.
    if (braces) hasOwnBlanks ??= /(?<!\$)\{(?!baseDir|skill)\w{1,30}Dir\}\//.test(text);
    if (braces && hasOwnBlanks) return [];
    const written = fromVariable ?? relative ?? "";
    const matchEnd = offset + match.index + whole.length;
    const path = written.replace(/(?<=[^./])\.+$/, "");
    // `scripts/run_<name>.sh` and `references/*.md` go on past what could be matched.
    const isCut = /^[{<$*[(%\\/]/.test(text.slice(matchEnd, matchEnd + 1)) || /[-_]$/.test(path);
    if (isCut || PLACEHOLDER.test(path) || (relative && !/\.[A-Za-z][A-Za-z\d]{0,5}$/.test(path))) return [];
    const start = matchEnd - written.length;
    return [{ kind: "bundled", span: { start, end: start + path.length }, path, variable: shell ?? braces }];
  });
}

/** A document, and where its paths may start from. */
export interface LinkScope {
  document: MarkdownDocument;
  /** The skill's folder. With it, bundled files are checked as well as links. */
  bundle?: string | undefined;
  /** The plugin's folder, for `${CLAUDE_PLUGIN_ROOT}`. */
  pluginRoot?: string | undefined;
  /** Nothing outside it is looked at. By default the repository, or else the folder that holds the bundle or document. */
  boundary?: string | undefined;
}

export interface FoundTarget {
  status: "found";
  path: string;
  /** A Markdown target, where the pointer has a fragment. */
  document?: MarkdownDocument | undefined;
  /** Of a bundled file other than Markdown; otherwise 0. */
  mode: number;
}

export interface MissingTarget {
  status: "missing";
  /** Where it should be. */
  path: string;
  /** The folder that the written path starts from. */
  base: string;
  /** The same path in other letter case, where that exists. */
  otherCase?: string | undefined;
  /** The only file in the bundle with that name. A hint, not proof. */
  namesake?: string | undefined;
  hasFolder: boolean;
  /** The file at the written path in another folder of the repository, where there is only one. */
  elsewhere?: string | undefined;
  /** What git says became of it; `path` is absolute here. */
  fate?: Fate | undefined;
}

export interface ResolvedPointer extends Pointer {
  target: FoundTarget | MissingTarget;
}

/** The input of the link rules. Pointers about which nothing can be proven are left out. */
export interface LinkedDocument extends LinkScope {
  pointers: ResolvedPointer[];
  /** False on Windows, where no file has execute bits. */
  hasModes: boolean;
  /** Many of its skill's pages link to what was never there, as those of a copied manual do. */
  isInCopiedSet?: boolean;
}
