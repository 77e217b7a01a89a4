// Each count is skipped for a text that is too short to pass its limit, so an ordinary file pays next to nothing.
import { LIMITS, requireWithin, type SourceText } from "@audit/core";
import type { Block } from "./blocks.ts";
import type { Frontmatter } from "./frontmatter.ts";

/** A tab is four columns, and a level of a list takes two. */
const SHORTEST_DEEP_MARGIN = LIMITS.nesting / 2;
const LATE_MARKER = />|[-+*.)][ \t]|(?:^|[ \t\d])[-+*.)](?![^\r\n])/;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
const IS_MARGIN = Array.from({ length: 64 }, (_, code) => /[ \t>+*.)\d-]/.test(String.fromCharCode(code)));

interface Outlined extends SourceText {
  readonly frontmatter: Frontmatter | undefined;
  readonly blocks: readonly Block[];
}

/** Throws an InputError for a document that is past a limit. */
export function requireWithinLimits(document: Outlined): void {
  const { path, text, frontmatter } = document;
  requireWithin("markdownCharacters", text.length, "characters of Markdown", path);
  if (frontmatter) {
    requireWithin("frontmatterCharacters", frontmatter.end, "characters of frontmatter", path);
    requireWithin("frontmatterLines", frontmatter.endLine, "lines of frontmatter", path);
    const yaml = document.slice(frontmatter.content);
    requireWithin("nesting", yamlDepthOf(yaml), "levels of nesting in its frontmatter", path);
    requireWithin("yamlAliases", aliasesIn(yaml), "YAML aliases", path);
  }
  if (text.length > LIMITS.markdownLinks * 2)
    requireWithin("markdownLinks", text.split("](", LIMITS.markdownLinks + 2).length - 1, "links", path);
  if (text.length > LIMITS.markdownLines) {
    requireWithin("markdownLines", document.lineCount, "lines", path);
    requireWithin("markdownBlocks", document.blocks.length, "blocks", path);
  }
  if (hasDeepMargin(text)) {
    const depth = document.blocks.reduce((deepest, block) => Math.max(deepest, depthOf(block)), 0);
    requireWithin("nesting", depth, "levels of nesting", path);
  }
}

/** Whether some line starts with a long run of indent and markers. Any such run covers one of the sampled offsets. */
function hasDeepMargin(text: string): boolean {
  const shortest = text.includes("\t") ? SHORTEST_DEEP_MARGIN : LIMITS.nesting;
  for (let at = 0; at < text.length; at += shortest) {
    let code = text.charCodeAt(at);
    if (code >= IS_MARGIN.length || !IS_MARGIN[code]) continue;
    let start = at;
    do code = start > 0 ? text.charCodeAt(start - 1) : LINE_FEED;
    while (code < IS_MARGIN.length && IS_MARGIN[code] && start--);
    const startsLine = code === LINE_FEED || code === CARRIAGE_RETURN;
    do code = ++at < text.length ? text.charCodeAt(at) : LINE_FEED;
    while (code < IS_MARGIN.length && IS_MARGIN[code]);
    if (!startsLine || at - start < shortest) continue;
    // Indented code and ruled lines are as long, but open no container so far in.
    if (LATE_MARKER.test(text.slice(start + shortest - 1, at + 1))) return true;
  }
  return false;
}

function depthOf(block: Block): number {
  let depth = 0;
  for (let outer: Block | undefined = block; outer; outer = outer.parent)
    if ("children" in outer && outer.type !== "list") depth++;
  return depth;
}

/** By indents, `- ` markers and brackets, since the YAML parser recurses and must not be the one to find out. */
function yamlDepthOf(yaml: string): number {
  if ((yaml.match(/[\r\n[{]|[-?:] /g)?.length ?? 0) < LIMITS.nesting) return 0;
  const indents: number[] = [];
  let [brackets, deepest] = [0, 0];
  for (const { 0: token, 1: indent, 2: markers = "" } of yaml.matchAll(/[[\]{}]|^( *)((?:[-?:] +)*)(?=\S)/gm)) {
    if (indent === undefined) brackets = Math.max(0, brackets + ("[{".includes(token) ? 1 : -1));
    else {
      while ((indents.at(-1) ?? -1) >= indent.length) indents.pop();
      indents.push(indent.length);
    }
    deepest = Math.max(deepest, indents.length + brackets + markers.replaceAll(" ", "").length);
  }
  return deepest;
}

/** An alias counts once, and once more for each alias that follows its anchor: that is how a few lines become millions. */
function aliasesIn(yaml: string): number {
  if (!yaml.includes("&")) return 0;
  const anchors = new Map<string, { aliases: number }>();
  let latest = { aliases: 0 };
  let total = 0;
  for (const [, mark, name = ""] of yaml.matchAll(/(?<![^\s,[{])([&*])([^\s,[\]{}]+)|^(?=[^\s#-])/gm)) {
    const anchor = anchors.get(name);
    if (mark !== "*") {
      latest = { aliases: 0 };
      if (mark) anchors.set(name, latest);
    } else if (anchor) {
      const count = 1 + (anchor === latest ? 0 : anchor.aliases);
      latest.aliases += count;
      total += count;
    }
  }
  return total;
}
