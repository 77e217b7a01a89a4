import { cached, code, defineRule, groupBy, nearMiss, paths, type Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { isOnlyRecited } from "../context.ts";
import { hasLeftItsSet, isForCopying, isMarkedAsCopy, isRecord } from "../copies.ts";
import type { LinkedDocument } from "../gather.ts";
import { isInSpilledSample } from "../spilled-sample.ts";

const NOT_A_HEADING =
  /^(?:top|readme|todo|tbd|\d+|L\d+(?:-L?\d+)?|user-content-.*|fn.*|:~:.*|!.*|\/.*|\w+(?:\.\w+){2,})$|[{}<>$=]/i;
const WITH_A_BLANK = /\}\}[^[\]\r\n]*\]\(#$/;

/** ASCII punctuation goes first, since the exact pattern is slow and is then seldom needed. */
function letters(anchor: string): string {
  const rough = anchor
    .toLowerCase()
    .normalize("NFC")
    .replace(/[^a-z\d\u00aa-\uffff]/g, "");
  return /[^a-z\d]/.test(rough) ? rough.replace(/[^\p{L}\p{N}]/gu, "") : rough;
}

const linkingTo = (anchor: string) => [
  {
    ".claude/skills/notes/SKILL.md": `---\ndescription: Drafts the changelogs.\n---\n\nSee [the steps](guide.md#${anchor}).\n`,
    ".claude/skills/notes/guide.md": "# Guide\n\n## Setup\n",
  },
];

/** Site generators leave a badge after a heading out of its anchor. */
const BADGE = /-(?:experimental|alpha|beta|preview|deprecated|new)$/;

/** Each suggestion costs a pass over all the headings. */
const MOST_SUGGESTIONS = 50;

interface Spellings {
  whole: Set<string>;
  unnumbered: Set<string>;
  /** The first word, and all but the last. */
  starts: Set<string>;
}

const spelt = new WeakMap<ReadonlySet<string>, Spellings>();

function spellingsOf(anchors: ReadonlySet<string>): Spellings {
  const known = spelt.get(anchors);
  if (known) return known;
  const all = [...anchors].flatMap((anchor) => [letters(anchor), letters(anchor.replace(BADGE, ""))]);
  const spellings = {
    whole: new Set(all),
    unnumbered: new Set(all.map((anchor) => anchor.replace(/^\d+/, ""))),
    starts: new Set(
      [...anchors].flatMap((anchor) =>
        [anchor.indexOf("-"), anchor.lastIndexOf("-")].map((end) => letters(anchor.slice(0, end + 1))),
      ),
    ),
  };
  spelt.set(anchors, spellings);
  return spellings;
}

/** An item or a row that opens with a link to its own page. */
const ENTRY = /^[ \t]*(?:[-*+|]|\d+[.)]) +\W{0,4}\[[^\]]*\]\(#$/;
const LONGEST_ENTRY = 200;

function isInContents({ start }: Span, { text }: MarkdownDocument): boolean {
  return ENTRY.test(
    text
      .slice(Math.max(0, start - LONGEST_ENTRY), start)
      .split(/[\r\n]/)
      .at(-1) ?? "",
  );
}

export const deadAnchor = defineRule<LinkedDocument>({
  id: "dead-anchor",
  severity: "medium",
  confidence: "certain",
  why: "The section that the link promises was renamed or removed, and an agent that searches for it finds nothing.",
  offWhen: "The files are published by a tool that names its anchors differently from GitHub.",
  example: { bad: linkingTo("install"), good: linkingTo("setup") },

  *check(linked) {
    const { document, pointers } = linked;
    const written = new Map<MarkdownDocument, Set<string>>();
    const dead = pointers.flatMap(({ fragment, target }) => {
      if (!fragment || target.status !== "found" || !target.document || NOT_A_HEADING.test(fragment.name)) return [];
      // The heading has a blank too, and both are filled in together.
      if (WITH_A_BLANK.test(document.text.slice(Math.max(0, fragment.span.start - 200), fragment.span.start)))
        return [];
      const { path } = target;
      // This needs no outline. It also finds a heading inside a fence, as an agent would.
      const { text } = target.document;
      const headings = cached(written, target.document, () => new Set(text.match(/^#{1,6} .*/gm)?.map(letters)));
      if (headings.has(letters(fragment.name))) return [];
      const { anchors } = target.document;
      const spellings = [fragment.name, fragment.name.toLowerCase()].flatMap((name) => [
        name.normalize("NFC"),
        name.normalize("NFD"),
      ]);
      // Renderers differ over punctuation and emoji, and a reader finds such a heading anyway.
      const isThere =
        spellings.some((name) => anchors.has(name)) || spellingsOf(anchors).whole.has(letters(fragment.name));
      const { span } = fragment;
      return isThere || isOnlyRecited(document, span) || isInSpilledSample(document, span)
        ? []
        : [{ ...fragment, anchors, path }];
    });

    if (
      dead.length === 0 ||
      linked.isInCopiedSet ||
      [isMarkedAsCopy, isRecord, isForCopying, hasLeftItsSet].some((is) => is(linked))
    )
      return;

    // One renumbering, or a remark after each heading, breaks a whole table of contents, and is one thing to mend.
    const isNearMiss = ({ name, anchors }: (typeof dead)[number]): boolean => {
      const { unnumbered, starts } = spellingsOf(anchors);
      return unnumbered.has(letters(name).replace(/^\d+/, "")) || starts.has(letters(name));
    };
    const groups = groupBy(dead, (link) => {
      if (isNearMiss(link)) return link.path;
      return isInContents(link.span, document) ? `${link.path}#` : `${link.path}#${link.name}`;
    });
    for (const [index, [first, ...others]] of [...groups.values()].entries()) {
      const { name, span, anchors, path } = first;
      const candidates = index < MOST_SUGGESTIONS ? [...anchors] : [];
      const longer = candidates.filter((anchor) => letters(anchor).includes(letters(name)));
      const similar = nearMiss(name, candidates) ?? (longer.length === 1 ? longer[0] : undefined);
      const names = new Set([first, ...others].map((link) => link.name)).size;
      const rest = names > 1 && !isNearMiss(first) ? `, nor for ${names - 1} more in its contents` : "";
      // A fragment is joined with other texts before anyone reads it.
      const isFragment = path === document.path && paths.basename(path).startsWith("_");
      yield {
        at: document.at(span),
        ...(isFragment && { confidence: "speculative" }),
        subject: `#${name}`,
        severity: isNearMiss(first) ? "low" : "medium",
        message: `${path === document.path ? "This file" : code(paths.basename(path))} has no heading for ${code(`#${name}`)}${rest}`,
        help: similar
          ? `Check whether ${code(`#${similar}`)} is meant.`
          : "Link to a heading that exists, or drop the fragment.",
        related: others.map((other) => ({ at: document.at(other.span) })),
      };
    }
  },
});
