// What the words around a path say about it.
import type { Span } from "@audit/core";
import { isTextBlock, type MarkdownDocument } from "@audit/markdown";

const REACH = 200;
const SHELL = /^(?:|!|bash|sh|shell|zsh|console|terminal|powershell)$/i;

/** The file is made, or may well not be there. */
const NOT_EXPECTED =
  /\b(?:creat|generat|writ|sav(?:e|ing)|output|produc|scaffold|stor(?:e|ing)|append|export|touch|mkdir|cache|log(?:s|ged)? to|add(?:s|ed|ing)? (?:an? |the |it to )?`|put |plac(?:e|ing) |mov(?:e|ing) |extract|split|remov|delet|renam|former|no longer|if (?:\S+ ){0,6}?(?:exist|present|available|missing|absent|has|have)|optional|planned|future|todo|coming soon|not yet|never|don't|do not|instead of)/i;
const ILLUSTRATION =
  /\b(?:e\.g\.|for (?:example|instance)|such as|like `|examples?\W{0,3}:|would|might|could|suppose|imagine|your (?:own )?(?:project|repo|app|code|skill|plugin)|(?:user's|target|consuming|host) (?:project|repo))|[❌✅✗✓]|\b(?:good|bad|wrong|correct|before|after)\W{0,3}:/i;
const ILLUSTRATING_HEADING =
  /\b(?:examples?(?! files)|anti-?patterns?|mistakes?|templates?(?! files)|samples?|outputs?|deliverables?|changelog|history)\b/i;

export type Setting = "prose" | "code span" | "shell" | "code" | "other";

export function settingOf(document: MarkdownDocument, { start, end }: Span): Setting {
  const block = document.blockAt(start);
  if (block?.type === "code") return block.fence && SHELL.test(block.fence.info) ? "shell" : "code";
  if (!block || !isTextBlock(block)) return "other";
  const holder = document.inlinesOf(block).findLast((inline) => inline.start <= start && end <= inline.end);
  if (!holder) return "prose";
  const isInLink = document.inlinesOf(block).some((link) => "url" in link && link.start <= start && end <= link.end);
  return holder.type === "code" && !isInLink ? "code span" : "other";
}

/** The sentence or row around a span, without the span itself, split at it. */
export function wordsAround(document: MarkdownDocument, span: Span): { before: string; after: string } {
  const block = document.blockAt(span.start);
  const whole = block?.type === "paragraph" ? block : document.line(document.position(span.start).line);
  const before = document.text.slice(Math.max(whole.start, span.start - REACH), span.start);
  const after = document.text.slice(span.end, Math.min(whole.end, span.end + REACH));
  return {
    before: before.split(/(?<!e\.g|i\.e)[.!?]\s+(?=[A-Z])/).at(-1) ?? "",
    after: after.split(/[.!?]\s+(?=[A-Z])/)[0] ?? "",
  };
}

/** The line that introduces the list or code block around a span. */
function leadIn(document: MarkdownDocument, { start }: Span): string {
  let block = document.blockAt(start);
  while (block?.parent) block = block.parent;
  if (block?.type !== "list" && block?.type !== "code") return "";
  const previous = document.text.slice(Math.max(0, block.start - REACH), block.start).trimEnd();
  return /:\W*$/.test(previous) ? previous.slice(previous.search(/[^\r\n]*$/)) : "";
}

const MAKING =
  /(?:>>?|\s-o|--out\S*|\btee|\bmkdir(?: -p)?|\btouch)[\s="']*\S*$|\b(?:creat|generat|writ|sav)\w*(?: \S+){0,4} \S*$/i;
const QUALIFIED =
  /^\W{0,4}(?:\(?(?:if|when) (?:\S+ ){0,2}(?:exist|present|available)|\(?(?:optional|planned|coming soon|todo|generated|created)|(?:is|are|was|will be|gets) (?:generated|created|written|removed|deleted))/i;

/**
 * Whether the text shows a path as an example, or speaks of making it, rather than sending the reader to it. A `link`
 * is there to be followed, so only plain signs of an example count against it.
 */
export function isNotARealPointer(
  document: MarkdownDocument,
  span: Span,
  { link = false, onlyMaking = false } = {},
): boolean {
  const { before, after } = wordsAround(document, span);
  if (link)
    return (
      QUALIFIED.test(after) ||
      /\be\.g\.|[❌✅]|\b(?:good|bad|wrong|format|syntax|example)\W{0,3}:\W*\[[^\]]*\]\((?:mdc:)?$/i.test(before)
    );
  if (onlyMaking) return MAKING.test(before);

  const introduction = leadIn(document, span);
  const heading =
    document.sections.findLast((section) => section.start <= span.start && section.heading.depth > 1)?.title ?? "";
  return (
    MAKING.test(before) ||
    NOT_EXPECTED.test(before.replace(/`[^`]*`/g, "`")) ||
    QUALIFIED.test(after) ||
    ILLUSTRATION.test(`${introduction} ${before}`) ||
    /\b(?:creat|generat|produc|scaffold)/i.test(introduction) ||
    ILLUSTRATING_HEADING.test(heading)
  );
}

/** A guide to writing skills or plugins is full of paths that belong to the reader's. */
export function teachesAuthoring({ text }: MarkdownDocument): boolean {
  const mentions = text.match(/(?<![\w-]\/)\bSKILL\.md|\b(?:plugin|hooks)\.json/g)?.length ?? 0;
  return (
    mentions >= 3 &&
    /\b(?:creat|writ|author|develop|build|structur)\w* (?:\S+ ){0,3}(?:skills?|plugins?|hooks?)\b/i.test(
      text.slice(0, 2000),
    )
  );
}

/** A document whose prose has many lines that end in `[Describe this]` is a form, and its links are to be filled in too. */
export function isFillInTemplate(document: MarkdownDocument): boolean {
  const blanks = [...document.text.matchAll(/(?:^|[-:] )\[[A-Z][^\]\r\n]{3,200}\][ \t]*$/gm)];
  return blanks.filter(({ index }) => document.blockAt(index + 2)?.type === "paragraph").length >= 5;
}
