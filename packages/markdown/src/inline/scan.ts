import { normalizeIdentifier } from "micromark-util-normalize-identifier";
import { endOfMatch } from "../match.ts";
import { TAG } from "../outline/html.ts";
import { plainDestinationEnd, unescapePunctuation } from "./destination.ts";
import { codeSpanAt, type Inline, type References, type Run } from "./nodes.ts";

const MAX_PARENTHESES = 32;
const MAX_LABEL = 999;

const MARK = /[\\`<[\]]/g;
const AUTOLINK = /<[A-Za-z][A-Za-z\d+.-]{1,31}:[!-;=?-~\u0080-\uffff]*>/y;
const ONE_LINE_TAG = new RegExp(TAG, "y");
/** A tag that goes on to another line or holds odd characters, a comment or the like, or an email address. */
const MAYBE_MARKUP = /<(?:[!?]|\/?[A-Za-z][A-Za-z\d-]*(?=\s)[^<>"']*(?:["'=]|[\r\n])|[^\s<>@]+@)/y;
const RESOURCE_END = /(?:[ \t]+"[^"\\\r\n]*")?[ \t]*\)/y;
/** Only a title may follow a destination, so these are words in parentheses. */
const NO_TITLE = /[ \t]+[^\s"'()]/y;

/**
 * Finds code spans, links and tags in linear time. `settled` is false when the text holds something that only a full
 * parser can decide; `inlines` is then a best effort.
 */
export function scanInlines(run: Run, references: References): { inlines: Inline[]; settled: boolean } {
  const { text, offset } = run;
  const span = (start: number, end: number) => ({ start: offset + start, end: offset + end });
  const inlines: Inline[] = [];
  const openers: { at: number; isImage: boolean }[] = [];
  const unclosedTicks = new Set<number>();
  /** Links do not nest, so a bracket that opened before the last link can only be an image's. */
  let lastLinkStart = -1;
  let lastEscape = -1;
  let settled = true;

  function readBackticks(at: number): number {
    const runEnd = (from: number): number => endOfMatch(/`+/y, text, from) as number;
    const size = runEnd(at) - at;
    for (let next = unclosedTicks.has(size) ? -1 : text.indexOf("`", at + size); next >= 0; ) {
      const end = runEnd(next);
      if (end - next === size) {
        inlines.push(codeSpanAt(run, at, end));
        return end;
      }
      next = text.indexOf("`", end);
    }
    unclosedTicks.add(size);
    return at + size;
  }

  function readAngle(at: number): number {
    const linkEnd = endOfMatch(AUTOLINK, text, at);
    if (linkEnd !== undefined) {
      const inside = span(at + 1, linkEnd - 1);
      const url = text.slice(at + 1, linkEnd - 1);
      inlines.push({ type: "link", form: "autolink", ...span(at, linkEnd), url, target: inside, label: inside });
      return linkEnd;
    }
    const tagEnd = endOfMatch(ONE_LINE_TAG, text, at);
    if (tagEnd !== undefined) inlines.push({ type: "html", ...span(at, tagEnd) });
    else if (settled && endOfMatch(MAYBE_MARKUP, text, at) !== undefined) settled = false;
    return tagEnd ?? at + 1;
  }

  function readClosingBracket(at: number): number {
    const opener = openers.pop();
    if (!opener) return at + 1;
    if (references.size > 0 && at - opener.at <= MAX_LABEL + 1) {
      if (references.has(normalizeIdentifier(text.slice(opener.at + 1, at)))) settled = false;
    }
    if (text[at + 1] !== "(" || (!opener.isImage && opener.at < lastLinkStart)) return at + 1;

    const from = at + 2;
    const to = text[from] === "<" ? undefined : plainDestinationEnd(text, from, MAX_PARENTHESES);
    const end = to === undefined ? undefined : endOfMatch(RESOURCE_END, text, to);
    if (to === undefined || end === undefined) {
      if (to === undefined || to === from || endOfMatch(NO_TITLE, text, to) === undefined) settled = false;
      return at + 1;
    }

    const written = text.slice(from, to);
    if (/&#?\w+;/.test(written)) settled = false;
    const start = opener.isImage ? opener.at - 1 : opener.at;
    // An image's description is plain text.
    while (opener.isImage && (inlines.at(-1)?.start ?? -1) > offset + start) inlines.pop();
    if (!opener.isImage) lastLinkStart = opener.at;
    inlines.push({
      type: opener.isImage ? "image" : "link",
      form: "inline",
      ...span(start, end),
      url: unescapePunctuation(written),
      target: span(from, to),
      label: span(opener.at + 1, at),
    });
    return end;
  }

  for (let next = endOfMatch(MARK, text, 0); next !== undefined; next = endOfMatch(MARK, text, next)) {
    const at: number = next - 1;
    const mark = text[at];
    if (mark === "`") next = readBackticks(at);
    else if (mark === "<") next = readAngle(at);
    else if (mark === "]") next = readClosingBracket(at);
    else if (mark === "[") openers.push({ at, isImage: text[at - 1] === "!" && lastEscape !== at - 1 });
    else lastEscape = next++;
  }
  return { inlines: inlines.sort((a, b) => a.start - b.start), settled };
}
