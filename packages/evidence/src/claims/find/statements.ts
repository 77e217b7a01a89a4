import type { Span } from "@audit/core";
import { type Block, type Inline, isTextBlock, type MarkdownDocument } from "@audit/markdown";
import type { Stance, Statement } from "../claim.ts";

const SHELLS = /^(?:|sh|bash|zsh|fish|shell|console|shell-session|powershell|pwsh|text|txt|plaintext|tree)$/i;
const SENTENCE_END =
  /[()]|(?<!\b(?:e\.g|i\.e|vs|etc|cf|approx|incl))[.!?][*_"')]{0,4}\s+(?![a-z\s])|[。！？]|[\r\n][ \t]*(?=\*\*[^*\r\n]{1,40}(?::\*\*|\*\*:))/g;
/** An opening bracket that is never closed must not swallow the rest of a paragraph. */
const LONGEST_ASIDE = 400;
const LONGEST_STATEMENT = 2000;

type Mask = Span & { fill: string };

/**
 * A document cut into statements, in order. Comments, HTML and code in other languages are left out, and so is a block
 * without the `mark`, if there is one.
 */
export function* statementsOf(
  document: MarkdownDocument,
  settings: ReadonlyMap<Block, Stance>,
  mark?: RegExp,
): Generator<Statement> {
  yield* describing(document);
  for (const block of document.blocks) {
    if (!("lines" in block) || (mark && !mark.test(document.slice(block)))) continue;
    const common = { document, block, setting: settings.get(block) ?? "asserted" } as const;
    if (block.type === "code" && SHELLS.test(block.fence?.info.split(/\s/, 1)[0] ?? "")) {
      for (const { start, end } of block.lines) {
        yield { ...common, start, end, form: "command", prose: document.slice({ start, end }), codeSpans: [] };
      }
    }
    if (!isTextBlock(block)) continue;

    const inlines = document.inlinesOf(block);
    const hidden = inlines.flatMap((inline) => hiddenParts(document, inline));
    const isHidden = new Uint8Array(block.end - block.start);
    for (const { start, end } of hidden) isHidden.fill(1, start - block.start, end - block.start);
    const codeSpans = inlines.flatMap((inline) =>
      inline.type === "code" && !isHidden[inline.start - block.start] ? inline : [],
    );
    const [run] =
      block.type === "table" ? [{ text: document.slice(block), offset: block.start }] : document.runsOf(block);
    if (!run) continue;
    const prose = masked(run.text, run.offset, [
      ...hidden,
      ...codeSpans.map(({ start, end }) => ({ start, end, fill: "§" })),
    ]);
    const contents = codeSpans.map(({ content }) => ({ ...content, value: document.slice(content) }));
    const form = ({ table: "row", heading: "heading", paragraph: "sentence" } as const)[block.type];
    const spans = block.type === "paragraph" ? sentencesIn(prose, run.offset) : block.lines;
    yield* cut(spans, prose, run.offset, contents, { ...common, form });
  }
}

/** A run-on is cut at a space, so that nothing has to read much of it for each claim. */
function bounded({ start, end }: Span, prose: string, offset: number): Span[] {
  const pieces: Span[] = [];
  for (let from = start; from < end; from = pieces.at(-1)?.end ?? end) {
    const space =
      end - from > LONGEST_STATEMENT ? prose.slice(from - offset + LONGEST_STATEMENT, end - offset).search(/\s/) : -1;
    pieces.push({ start: from, end: space < 0 ? end : from + LONGEST_STATEMENT + space });
  }
  return pieces;
}

function* cut(
  spans: readonly Span[],
  prose: string,
  offset: number,
  codeSpans: Statement["codeSpans"],
  common: Pick<Statement, "document" | "block" | "setting" | "form">,
): Generator<Statement> {
  let next = 0;
  for (const { start, end } of spans.flatMap((span) => bounded(span, prose, offset))) {
    const first = next;
    while ((codeSpans[next]?.start ?? end) < end) next++;
    yield {
      ...common,
      start,
      end,
      prose: prose.slice(start - offset, end - offset),
      codeSpans: codeSpans.slice(first, next),
    };
  }
}

/** The `description` of the frontmatter, which is what an agent sees first. */
function* describing(document: MarkdownDocument): Generator<Statement> {
  const { content } = document.frontmatter ?? {};
  const match =
    content && /^(description:[ \t]*(?:[>|][+-]?\s+)?)(.*(?:(?:\r\n?|\n)[ \t]+\S.*)*)/m.exec(document.slice(content));
  if (!content || !match?.[2]) return;
  const quotes = Number(/^(["']).*\1$/s.test(match[2].trimEnd()));
  const text = match[2].trimEnd().slice(quotes, quotes ? -1 : undefined);
  const offset = content.start + match.index + (match[1]?.length ?? 0) + quotes;
  const codeSpans = Array.from(text.matchAll(/`([^`]+)`/g), ({ index, 1: value = "" }) => {
    return { start: offset + index + 1, end: offset + index + 1 + value.length, value };
  });
  const prose = masked(
    text,
    offset,
    codeSpans.map(({ start, end }) => ({ start: start - 1, end: end + 1, fill: "§" })),
  );
  const common = { document, block: undefined, setting: "asserted", form: "description" } as const;
  yield* cut(sentencesIn(prose, offset), prose, offset, codeSpans, common);
}

/** Where a link leads is for the link rules to judge, and so is a label that only repeats it. */
function hiddenParts(document: MarkdownDocument, inline: Inline): Mask[] {
  if (inline.type === "code") return [];
  if (inline.type === "html") return [{ start: inline.start, end: inline.end, fill: " " }];
  const label = document.slice(inline.label).replace(/[`*]|:\d[\d-]*|\/(?=[`*]*$)/g, "");
  const repeatsTarget = inline.form === "autolink" || (/[./]/.test(label) && inline.url.includes(label));
  return [{ start: repeatsTarget ? inline.start : inline.label.end, end: inline.end, fill: " " }];
}

function masked(text: string, offset: number, masks: Mask[]): string {
  let result = "";
  for (const { start, end, fill } of masks.sort((a, b) => a.start - b.start)) {
    result += text.slice(result.length, Math.max(result.length, start - offset));
    result = result.padEnd(end - offset, fill);
  }
  return (result + text.slice(result.length)).replace(/\bhttps?:\/\/[^\s)]+|\[\[[^[\]]+\]\]/g, (url) =>
    " ".repeat(url.length),
  );
}

function sentencesIn(prose: string, offset: number): Span[] {
  const sentences: Span[] = [];
  const opened: number[] = [];
  let start = 0;
  for (const { 0: mark, index } of prose.matchAll(SENTENCE_END)) {
    if (mark === "(") opened.push(index);
    else if (mark.includes(")")) opened.pop();
    if (mark === "(" || mark === ")" || index - (opened.at(-1) ?? -LONGEST_ASIDE) < LONGEST_ASIDE) continue;
    const end = mark.trim() ? index + mark.trimEnd().length : start + prose.slice(start, index).trimEnd().length;
    if (end > start) sentences.push({ start: offset + start, end: offset + end });
    start = index + mark.length;
  }
  if (start < prose.length) sentences.push({ start: offset + start, end: offset + prose.length });
  return sentences;
}
