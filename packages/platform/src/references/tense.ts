// Whether a text speaks of the present. What was, or is planned, may name things that do not exist.
import { paths, type SourceText, type Span } from "@audit/core";
import type { Block, MarkdownDocument } from "@audit/markdown";
import { isTranslation } from "../discovery/skill-files.ts";

const REACH = 400;
const RECORD =
  /(?:^|\/)(?:change-?log|changes|history|release[-_ ]?notes|release(?=-v?\d)|migrat\w+|upgrad\w+|roadmap|backlog|todos?)(?:[-_.][^/]*)?\.md$|(?:^|\/)(?:plans|specs?|migrations?|adrs?|archived?|history|legacy|ideas|(?<=docs\/)(?:internal|designs?|releases|validation|analysis|reviews?)|brainstorms|solutions|(?:test[-_])?fixtures|evals?|tests?|notes|proposals|rfcs?|research|reports|blog|posts|talks|seminars?|slides|work-?items|tickets|issues|stories|sprints|\.?retro(?:spective)?s?|handoffs|transcripts|deprecated|attic|backups?|post-?mortems|journal)\/|\d{4}-\d\d-\d\d|(?:^|\/)20\d\d[01]\d[0-3]\d[-_T]/i;
const WORKING_PAPER =
  /(?:^|[/_-])(?:REPORT|PROPOSAL|PLAN|ASSESSMENT|IMPROVEMENTS|NOTES|MIGRATION|SUMMARY|ANALYSIS|RESULTS)\.md$|-(?:decisions|proposal|design-plan)\.md$/;
const NOT_NOW =
  /\b(?:removed|deleted|dropped|renamed|retire[ds]|deprecated|obsolete|former(?:ly)?|pre-migration|previously|old|legacy|no longer|used to|absorb(?:s|ed)|replace[sd]|superseded?s?|moved to|instead of|merged into|folded into|was|were|planned|future|proposed|not yet|coming soon|(?:when|once) available|(?:does|do)(?: not|n't) exist|there (?:is|are) no|nonexistent|cannot be|won't resolve|will fail|breaks|wrong|incorrect|hypothetical|would)\b|, not an? |\bno `\/? |\| ?\d{4}-\d\d-\d\d ?\||` not ` |\s[—–-] moved\b|\bin the (?:[\w-]+ ){1,3}repo:|\b(?:ancien(?:ne)?s?|antigu?[oa]s?|ehemalig\w*|supprimé|entfernt)|旧|廃止|削除|已删除|已下线|废弃|제거|삭제|~~|❌/i;
const OTHER_TIME_HEADING =
  /\b(?:removed|retired|deprecated|legacy|histor|change-?log|migrat|upgrading|roadmap|future|planned|what's new|(?:recent|latest) (?:updates|changes)|release notes|news\b|wrong|anti-?pattern)|^\[?v?\d+\.\d+\.\d+/i;
const RELEASE_NOTE = /^\*\*v\d+\.\d+[^*]{0,20}\*\*/;
const RELEASE_LABEL = /^\W{0,4}(?:(?:new in|version|release)\W{1,4})?v?\d+\.\d+.{0,60}(?::|\*\*)$/i;

/** Whether a file is a record of another time, such as a changelog, a talk or a translation, or a test's input. */
export function isRecord(path: string, root: string): boolean {
  // A skill may well be called `tests` or `plans`, and a command `changelog`.
  const inside = paths.display(root, path).replace(/(^|\/)(?:skills\/[^/]+\/|(?:commands|agents)\/.*)/, "$1");
  return RECORD.test(inside) || WORKING_PAPER.test(inside) || isTranslation(inside);
}

/** The line that holds an offset, cut short on both sides so that many look-ups in one long line stay cheap. */
export function lineAround(source: SourceText, offset: number): string {
  const { start, end } = source.line(source.position(offset).line);
  return source.text.slice(Math.max(start, offset - REACH), Math.min(end, offset + REACH));
}

/** Whether the words around a span, or the headings above it, put it in the past or the future. */
export function isOfAnotherTime(document: MarkdownDocument, { start, end }: Span): boolean {
  const block = document.blockAt(start);
  const whole =
    block?.type === "paragraph" || block?.type === "html" ? block : document.line(document.position(start).line);
  const before = document.text.slice(Math.max(whole.start, start - REACH), start);
  const after = document.text.slice(end, Math.min(whole.end, end + REACH));
  const sentence = `${before.split(/[.!?]\s+(?=[A-Z])/).at(-1)} ${after.split(/[.!?]\s+(?=[A-Z])/)[0]}`;
  const isReleaseNote = RELEASE_NOTE.test(document.text.slice(whole.start, whole.start + 40));
  return (
    isReleaseNote || NOT_NOW.test(sentence) || isUnderOldHeading(document, start) || isInReleaseList(document, block)
  );
}

/** A list that is led in by a label such as `**v2.1 highlights:**`. */
function isInReleaseList(document: MarkdownDocument, block: Block | undefined): boolean {
  let top = block;
  while (top?.parent) top = top.parent;
  if (top?.type !== "list") return false;
  const above = document.text.slice(Math.max(0, top.start - REACH), top.start).trimEnd();
  return RELEASE_LABEL.test(above.split(/[\r\n]/).at(-1) ?? "");
}

/** The headings of the sections that hold an offset, as written, innermost first. The title is not among them. */
export function headingsAbove(document: MarkdownDocument, offset: number): string[] {
  const above: string[] = [];
  for (let heading = document.headingBefore(offset, () => true); heading && heading.depth > 1; ) {
    const { start, depth, lines } = heading;
    above.push(document.slice(lines[0] ?? heading));
    heading = depth > 2 ? document.headingBefore(start, (outer) => outer.depth < depth) : undefined;
  }
  return above;
}

export function isUnderOldHeading(document: MarkdownDocument, offset: number): boolean {
  return headingsAbove(document, offset).some((title) => OTHER_TIME_HEADING.test(title));
}
