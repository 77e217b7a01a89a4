// What the words around a path say about it.
import type { Span } from "@audit/core";
import { isTextBlock, type MarkdownDocument } from "@audit/markdown";
import { isInSpilledSample } from "./spilled-sample.ts";

const REACH = 200;
const SHELL = /^(?:|!|bash|sh|shell|zsh|console|terminal|powershell)$/i;

/** The file is made, or may well not be there. */
const NOT_EXPECTED =
  /\b(?:creat|generat|writ|sav(?:e|ing)|output|produc|scaffold|stor(?:e|ing)|append|export|touch|mkdir|cache|log(?:s|ged)? to|add(?:s|ed|ing)? (?:an? |the |it to )?`|put |plac(?:e|ing) |mov(?:e|ing) |extract|split|remov|delet|renam|former|retired|no longer|if (?:\S+ ){0,6}?(?:exist|present|available|missing|absent|has|have)|optional|planned|future|todo|coming soon|not yet|never|don't|do not|instead of)/i;
const ILLUSTRATION =
  /\b(?:e\.g\.|for (?:example|instance)|such as|like `|examples?\W{0,3}:|would|might|could|suppose|imagine|your (?:own )?(?:project|repo|app|code|skill|plugin)|(?:user's|target|consuming|host) (?:project|repo))|[❌✅✗✓]|例如|示例|例えば|예시|\b(?:good|bad|wrong|correct|before|after)\W{0,3}:/i;
const ILLUSTRATING_HEADING =
  /\b(?:examples?(?! files)|anti-?patterns?|mistakes?|templates?(?! files)|samples?|outputs?|deliverables?|changelog|history)\b/i;
const WORKED_EXAMPLE = /^\W*(?:an? )?worked example\b(?!s)/i;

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
  return /[:：]\W*$/.test(previous) ? (previous.split(/[\r\n]/).at(-1) ?? "") : "";
}

/** The title of the innermost section around a span, of those at least so deep. */
export function headingOver(document: MarkdownDocument, { start }: Span, leastDepth = 2): string {
  const heading = document.headingBefore(start, ({ depth, parent }) => !parent && depth >= leastDepth);
  return heading ? document.plainText(heading) : "";
}

function isQuotedExample(document: MarkdownDocument, span: Span): boolean {
  const block = document.blockAt(span.start);
  let quote = block?.parent;
  while (quote && quote.type !== "blockquote") quote = quote.parent;
  if (!quote) return false;
  // A quotation with a table or a list in it shows what the agent is to say.
  if (block?.type === "table" || block?.parent !== quote) return true;
  // Under a list's item, a quotation shows what the item means.
  return quote.parent?.type === "listItem" || ILLUSTRATING_HEADING.test(headingOver(document, span));
}

const MAKING =
  /(?:>>?|\s-o|--out\S*|\btee|\bmkdir(?: -p)?|\btouch)[\s="']*\S*$|\brm -\w+(?: \S+){1,5}$|\b(?:creat|generat|writ|sav)\w*(?: \S+){0,4} \S*$|\bnew `$/i;
/** A path alone on its line, and then what the file is to hold. */
const TITLES_A_SAMPLE = /^`?:\s*\n(?:```|~~~)/;
const QUALIFIED =
  /^\W{0,4}(?:\(?(?:if|when) (?:\S+ ){0,2}(?:exist|present|available|created|generated)|\(?(?:optional|planned|coming soon|todo|generated|created|removed\W*\|)|(?:is|are|was|will be|gets) (?:generated|created|written|removed|deleted))/i;
const IN_DICTATION = /(?:^|: |\()[*_]?["“][A-Z][^"”]*$/;
const RELEASE_NOTE = /^\*\*v\d+\.\d+[^*]{0,20}\*\*/;
const PROMISED =
  /^[^\r\n]*(?:[(（](?:coming(?: soon)?|planned|future|tbd|todo|to be (?:added|written|created)|待(?:创建|补充|完善|添加)|未作成|作成予定|予定|예정)[)）]|\| *(?:coming soon|planned|tbd|todo) *\||\b(?:not (?:tracked|committed|checked in)|illustrative|fictional|fictitious)\b)/i;

/** Whether a link is among words that the reader is to write somewhere else, or in the note on an old release. */
export function isOnlyRecited(document: MarkdownDocument, span: Span): boolean {
  const start = document.blockAt(span.start)?.start ?? span.start;
  return (
    IN_DICTATION.test(wordsAround(document, span).before) || RELEASE_NOTE.test(document.text.slice(start, start + 40))
  );
}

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
  if (!onlyMaking && (PROMISED.test(after) || isQuotedExample(document, span) || isInSpilledSample(document, span)))
    return true;
  if (link)
    return (
      QUALIFIED.test(after) ||
      WORKED_EXAMPLE.test(headingOver(document, span)) ||
      /\be\.g\.|[❌✅]|\b(?:good|bad|wrong|format|syntax|example)\W{0,3}:\W*\[[^\]]*\]\((?:mdc:)?$/i.test(before)
    );
  if (onlyMaking)
    return (
      MAKING.test(before) || (/^`?$/.test(before) && TITLES_A_SAMPLE.test(document.text.slice(span.end, span.end + 12)))
    );

  const introduction = leadIn(document, span);
  return (
    MAKING.test(before) ||
    NOT_EXPECTED.test(before.replace(/`[^`]*`/g, "`")) ||
    QUALIFIED.test(after) ||
    ILLUSTRATION.test(`${introduction} ${before}`) ||
    /\b(?:creat|generat|produc|scaffold)|\bif (?:\S+ ){0,6}?(?:exists?|present|available)\b/i.test(introduction) ||
    ILLUSTRATING_HEADING.test(headingOver(document, span))
  );
}

/** The files of each sketched tree that is not the skill's own, as of what it is to write. */
export function namesInOtherTrees(document: MarkdownDocument): Set<string> {
  const blocks = document.text.includes("└─") ? document.blocksOf("code") : [];
  const trees = blocks.map((block) => document.slice(block)).filter((text) => !/SKILL\.md|plugin\.json/.test(text));
  return new Set(trees.flatMap((text) => Array.from(text.matchAll(/[├└]─+ ([\w.-]+)/g), ([, name = ""]) => name)));
}

/** After a `cd`, the paths of a shell sample start from a folder that we do not know. */
export function isAfterChangeOfFolder(document: MarkdownDocument, { start }: Span): boolean {
  const from = Math.max(document.blockAt(start)?.start ?? start, start - 10 * REACH);
  return /(?:^|[\s;&(])(?:cd|pushd) (?![^\r\n&;]{0,200}(?:skill|baseDir))/i.test(document.text.slice(from, start));
}

const BLANK = /(?<=\s)(?:\[[A-Z][\w -]{2,60}\](?![([])|\{\{?[\w -]{2,60}\})/;

/** A document with a blank in a title, or many lines that end in `[Describe this]`, is a form: its links are to be filled in too. */
export function isFillInTemplate(document: MarkdownDocument): boolean {
  const titles = document.blocksOf("heading").filter(({ depth }, index) => index === 0 || depth === 1);
  if (titles.some((title) => BLANK.test(document.slice(title)))) return true;
  const blanks = [...document.text.matchAll(/(?:^|[-:] )\[[A-Z][^\]\r\n]{3,200}\][ \t]*$/gm)];
  return blanks.filter(({ index }) => document.blockAt(index + 2)?.type === "paragraph").length >= 5;
}
