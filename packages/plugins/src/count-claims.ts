// Tells a statement of how many components there are from every other number beside the word "agents".
import type { Span } from "@audit/core";
import type { Page } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { Description } from "./description.ts";
import type { Noun } from "./inventory.ts";

export interface CountClaim {
  noun: Noun;
  /** The figure as written. */
  span: Span;
  value: number;
  /** "40+" or "over 40". */
  isFloor: boolean;
  /** Only the figure can be meant to change: no list follows it. */
  standsAlone: boolean;
  /** The line that holds it. */
  line: string;
}

const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
/** Words that describe all of a plugin's components. Any other, as in "4 review agents", picks out some of them. */
const GENERIC =
  "specialized|specialised|specialist|expert|AI|slash|custom|total|built-in|bundled|focused|domain|agent|Claude|Code|production-ready|reusable|curated|installable|available|powerful";
const COUNT = new RegExp(
  String.raw`(?<![\w.,#$/~–-])(\d{1,4}|${NUMBER_WORDS.join("|")})(\+?)\** (?:(?:${GENERIC}),? ){0,3}(?:sub-?)?(agent|skill|command|plugin)s?\b(?![-/]| (?:files?|categor|types?|teams?|groups?|packs?|descriptions?|definitions?|patterns?))`,
  "gi",
);
const BADGE = /shields\.io\/badge\/(?:[a-z]{1,20}(?:_|%20|--))?(agent|skill|command|plugin)s-(\d{1,4})(%2B|\+)?-/dgi;
const HEADING =
  /^#{1,3} \W{0,4}(?:all |available |included )?(agent|skill|command|plugin)s \((\d{1,4})(\+?)(?: total)?\)/dgim;
const HOLDS =
  /\b(?:ships?(?: with)?|includes?|provides?|contains?|bundles?|comes with|offers?|features|installs|adds|combin(?:es|ing)|featuring|(?:documents|lists|browse|see) all|(?:collection|total|suite|library|catalog) of|(?:plugin|marketplace|toolkit) (?:has|with))[\s:*]+(?:all |over |more than )?$/i;
const OF_A_PART =
  /\b(?:each|per|every|up to|at most|top|first|these|those|following|new|more|other|additional|if|added|only)\b/i;
/** The entry of a list of other people's work: a link, a dash, and what is there. */
const ABOUT_A_LINK = /\]\(https?:[^\s()]*\)\**(?: [—–-]|:) /;
const FOR_ANOTHER_HOST = /^ (?:\(|for )(?:Antigravity|Codex|Copilot|Cursor|Gemini|OpenCode|Windsurf)\b/i;
const RESTRICTED = /^\** ?(?:in parallel|in sequence|simultaneously|at once|per|each|across \d+ phases)\b/i;

export function countClaimsIn(page: Page): CountClaim[] {
  const { document } = page;
  // Careful writers tie a figure to its noun with a no-break space.
  const text = document.text.replaceAll("\u00a0", " ");
  const claim = (noun: string, figure: string, start: number, isFloor: boolean, standsAlone: boolean): CountClaim => ({
    noun: noun.toLowerCase() as Noun,
    span: { start, end: start + figure.length },
    value: /\d/.test(figure) ? Number(figure) : NUMBER_WORDS.indexOf(figure.toLowerCase()) + 2,
    isFloor,
    standsAlone,
    line: document.lineAround(start),
  });

  const labelled = [...text.matchAll(BADGE), ...text.matchAll(HEADING)]
    .filter(({ index }) => document.blockAt(index)?.type !== "code")
    .map(({ 0: whole, 1: noun = "", 2: figure = "", 3: plus, indices }) =>
      claim(noun, figure, indices?.[2]?.[0] ?? 0, Boolean(plus), !whole.startsWith("#")),
    );
  const counts = [...text.matchAll(COUNT)];
  const inProse = counts.flatMap((match, position) => {
    const { 0: whole, 1: figure = "", 2: plus, 3: noun = "", index: start } = match;
    const line = document.line(document.position(start).line);
    const lead = document.text.slice(Math.max(line.start, start - 200), start);
    const before = document.text.slice(
      Math.max(start - lead.length, page.statementAt({ start, end: start }).start),
      start,
    );
    const after = document.text.slice(start + whole.length, Math.min(line.end, start + whole.length + 60));
    const found = claim(
      noun,
      figure,
      start,
      Boolean(plus) || /\b(?:over|more than) \**$/i.test(before),
      document instanceof Description,
    );

    if (document.blockAt(start)?.type === "code") {
      // The comment on a folder in a sketch of the plugin's own tree.
      const isOwnFolder = new RegExp(`(?:^|[\\s─])${noun}s/ +(?:#|←|//) *$`, "i").test(lead);
      return isOwnFolder && !FOR_ANOTHER_HOST.test(after) && !isNested(document, start, lead.search(/\w/))
        ? { ...found, standsAlone: true }
        : [];
    }
    if (OF_A_PART.test(before.slice(-60)) || RESTRICTED.test(after) || /→|->/.test(before.slice(-8))) return [];
    if (ABOUT_A_LINK.test(lead)) return [];
    const isBeside = (other: RegExpExecArray | undefined): boolean => {
      if (!other || other[3]?.toLowerCase() === noun.toLowerCase()) return false;
      const [first, second] = other.index < start ? [other, match] : [match, other];
      return /^\**(?: \([^()]*\))?\**(?:,|,? and| [·•|+&]) \**$/.test(
        text.slice(first.index + first[0].length, Math.min(second.index, first.index + 200)),
      );
    };
    const isInList = isBeside(counts[position - 1]) || isBeside(counts[position + 1]);
    // A bullet that opens with nothing but the count in bold is a README's list of what is inside.
    const isHeadline = /^[-*] (?:\W{1,3} )?\*\*$/.test(lead) && after.startsWith("**");
    const isClaim =
      isHeadline || isInList || HOLDS.test(before) || (/^\W*$/.test(lead) && opensItsSection(document, start, noun));
    return isClaim && isAboutTheWhole(document, start, noun) ? found : [];
  });
  return [...labelled, ...inProse];
}

/** Whether a line of a sketched tree, whose name starts at `column`, lies under a folder of source code or tests. */
function isNested(document: MarkdownDocument, offset: number, column: number): boolean {
  const first = document.blockAt(offset)?.line ?? 0;
  for (let line = document.position(offset).line - 1; line > first; line--) {
    const parent = /[\w.]\S*/.exec(document.lineText(line));
    if (parent && parent.index < column) return /^(?:src|lib|tests?|docs|examples|templates|\.\w+)\/$/.test(parent[0]);
  }
  return false;
}

const isNamedFor = (title: string, noun: string): boolean =>
  new RegExp(`^\\W*(?:available |included )?(?:slash )?${noun}s$`, "i").test(title);

/** "44 skills …" as the first words under the heading "Skills". */
function opensItsSection(document: MarkdownDocument, offset: number, noun: string): boolean {
  const section = document.sections.findLast(({ start }) => start <= offset);
  const [first] = section?.blocks ?? [];
  return section !== undefined && isNamedFor(section.title, noun) && first?.type === "paragraph" && offset <= first.end;
}

/** Under a deep heading, in a table or in a folded block, a count is about whatever that heading, row or block is. */
function isAboutTheWhole(document: MarkdownDocument, offset: number, noun: string): boolean {
  const section = document.sections.findLast(({ start }) => start <= offset);
  const isHigh = !section || section.heading.depth <= 2 || isNamedFor(section.title, noun);
  const above = document.text.slice(section?.start, offset);
  const isFolded = above.lastIndexOf("<details") > above.lastIndexOf("</details>");
  return isHigh && !isFolded && document.blockAt(offset)?.type !== "table";
}
