import { LIMITS, type Place, type SourceText, type Span } from "@audit/core";
import { MarkdownDocument } from "@audit/markdown";

/** One rule named in one comment. */
export interface Suppression {
  /** Empty when the comment names none. */
  rule: string;
  at: Place;
  /** The lines that it covers. */
  first: number;
  last: number;
}

const DIRECTIVE = /^\s*audit-(disable-next-line|disable-line|disable-file|disable|enable)(?=\s|$)/;
const LINE_COMMENT = /^([ \t]*(?:#|\/\/))(.*audit-.*)$/gm;

export const mayHaveDirectives = (text: string): boolean => text.includes("audit-disable");

/** The inside of each real comment: what merely looks like one, in a heading or in code, is left out. */
function commentsIn(source: SourceText): Span[] {
  const lineComments = (text: string): (Span & { mark: string })[] =>
    Array.from(text.matchAll(LINE_COMMENT), ({ index, 0: whole, 1: mark = "" }) => ({
      mark,
      start: index + mark.length,
      end: index + whole.length,
    }));
  if (!/\.(?:md|mdc|mdx|markdown)$|\/\.\w+rules$/i.test(source.path)) return lineComments(source.text);

  const document = source instanceof MarkdownDocument ? source : new MarkdownDocument(source.path, source.text);
  // An indented `#` may be part of a block scalar.
  const comments: Span[] = lineComments(document.text.slice(0, document.frontmatter?.end ?? 0)).filter(
    ({ mark }) => mark === "#",
  );
  for (const span of document.html) {
    const html = document.slice(span);
    for (let open = html.indexOf("<!--"); open >= 0; ) {
      const close = html.indexOf("-->", open + 4);
      if (close < 0) break;
      comments.push({ start: span.start + open + 4, end: span.start + close });
      open = html.indexOf("<!--", close);
    }
  }
  return comments;
}

function nextLineOfText(source: SourceText, after: number): number {
  let line = after + 1;
  while (
    line < source.lineCount &&
    /^[\s>]*(?:$|(?:<!--|#|\/\/)\s*audit-disable-next-line)/.test(source.lineText(line))
  )
    line++;
  return line;
}

/** The suppressions in a Markdown file or a script. */
export function suppressionsIn(source: SourceText): Suppression[] {
  const found: Suppression[] = [];
  let open: Suppression[] = [];
  let [lineOfText, comments] = [0, 0];
  for (const comment of commentsIn(source)) {
    const text = source.slice(comment);
    const [keyword, kind] = DIRECTIVE.exec(text) ?? [];
    if (!keyword) continue;
    if (Math.max(++comments, found.length) > LIMITS.suppressions) break;
    const from = comment.start + keyword.length;
    const [list = ""] = text.slice(keyword.length).split(/\s--(?:\s|$)/, 1);
    const names = Array.from(list.matchAll(/[^\s,]+/g), ({ 0: rule, index }) => ({
      rule,
      at: source.at({ start: from + index, end: from + index + rule.length }),
    })).slice(0, LIMITS.suppressions);
    const [line, endLine] = [source.position(comment.start).line, source.position(comment.end).line];

    if (kind === "enable") {
      const ends = ({ rule }: Suppression): boolean => names.length === 0 || names.some((name) => name.rule === rule);
      for (const suppression of open.filter(ends)) suppression.last = line;
      open = open.filter((suppression) => !ends(suppression));
      continue;
    }
    if (kind === "disable-next-line" && lineOfText <= endLine) lineOfText = nextLineOfText(source, endLine);
    const next = kind === "disable-next-line" ? lineOfText : undefined;
    const first = next ?? (kind === "disable-file" ? 1 : line);
    const last = next ?? (kind === "disable-line" ? endLine : source.lineCount);
    const whole = { rule: "", at: source.at({ start: from - keyword.trimStart().length, end: from }) };
    for (const name of names.length > 0 ? names : [whole]) {
      const suppression = { ...name, first, last };
      found.push(suppression);
      if (kind === "disable") open.push(suppression);
    }
  }
  return found;
}
