// Cues that lie outside a sentence: a banner, a heading, the lead-in of a list, a table's header.
import type { Block, MarkdownDocument } from "@audit/markdown";
import type { Stance } from "../claim.ts";

const BLOCKS_THAT_CAN_BE_A_BANNER = 4;
const LONGEST_LABEL = 160;

const BANNER = new RegExp(
  [
    String.raw`\b(?:kept|preserved|retained|left|here) (?:here |only |purely )?(?:as|for) (?:an? |the )?(?:histor|record\b|posterity)`,
    String.raw`\bthis (?:file|note|memory|document|doc|page|plan|section|analysis) (?:is|was|has been) (?:now )?(?:an? )?(?:historical|obsolete|outdated|superseded|archived|deprecated|out of date)`,
    String.raw`\b(?:below|what follows) (?:is|was|are|were) (?:now )?(?:historical|history|obsolete|outdated|superseded|removed)`,
    String.raw`^\W{0,8}(?:(?:status|note|warning)\W{1,6})?(?:historical|obsolete|outdated|superseded|archived|deprecated)(?: by\b| note\b| record\b| ?[^\w\s]|$)`,
    "留作|历史记录|仅供历史|本文已过时|以下已过时|過去の記録",
  ].join("|"),
  "i",
);

const LABELS: [Stance, RegExp][] = [
  [
    "planned",
    /\b(?:to be (?:created|deleted|removed|added|renamed)|to (?:create|delete|remove|add|rename)(?=\W*$)|planned|proposed|proposal|roadmap|future (?:work|plans?|ideas?|\w+ments)|wish ?list)\b|^\W*(?:todo|future|ideas)\W*$/i,
  ],
  [
    "history",
    /(?<![\w-])(?:deleted|removed|retired|renamed|obsolete|superseded|historical|change ?log|formerly|previously|no longer|dead code|milestones|(?:session|work|progress|decision) log|recent changes)\b|^\W*(?:(?:version|project|migration|change|revision) )?history\W*$|^\W*(?:before|(?:old|prior|previous|earlier|past)(?: \w+)?)\W*$|已删除|已废弃|已过时|削除済|(?:変更|更新|開発|バージョン)履歴|更新日志|版本历史|변경 이력/i,
  ],
  [
    "example",
    /^\W*(?:(?:an?|bad|good|for|wrong) )?(?:examples?|sample)\b|^\W*(?:bad|wrong|incorrect|anti-?patterns?)\W*$|^\W*(?:例|示例|예시)[\s*:：]*$/i,
  ],
];

const COLUMN_OF_THE_PAST = /\|\W{0,4}(?:old|before|was|former(?:ly)?|previous(?:ly)?|removed|deleted|renamed from)\b/i;

/** A fence with a table or verdicts in it shows what some report looks like. */
const SAMPLE_PAGE = /^ *(?:\|(?: ?:?-{3,}:? ?\|){2}|\[(?:PASS|FAIL|WARN)\] )/m;

const DONE_TASK = /^ *(?:[-*+]|\d+[.)]) +\[x\] /i;

/** What stands under a finished step of a plan is the log of that step. */
const FINISHED_STEP =
  /^\W*(?:phase|iter(?:ation)?|sprint|step|milestone) ?\d.*\b(?:completed?|done|shipped)\b(?: ?[^\w\s]|$)/i;

const RELEASE = /^#{2,6} \W{0,3}v\d+\.\d+\.\d+\b/;

/** A memory of one day's review says how things stood on that day. */
const REVIEW_MEMORY = /memory\/(?:[^/]+\/)?(?:[^/]*[-_])?(?:review|audit|handoff)\.md$/i;
const FILED_BY_DAY = /\/20\d\d\/\d\d\/\d\d\/[^/]+$/;
const DATE = /\b20\d\d-\d\d-\d\d\b/;
const OPENING = 800;
/** A page that opens by giving its own status as gone. */
const GONE_PAGE = /^(?:description: *["']?|#+ [Ss]tatus\W+)(?:DELETED|REMOVED|OBSOLETE|SUPERSEDED|ARCHIVED)\b/m;
const ENTRY_TITLE = /^\W{0,8}20\d\d-\d\d-\d\d\b/;
/** One dated title may be over a rule that still holds. Several make a log. */
const FEWEST_LOG_ENTRIES = 3;

function stanceOfLabel(label: string): Stance | undefined {
  if (FINISHED_STEP.test(label) || RELEASE.test(label)) return "history";
  // A remark in brackets, or a name in code, is not what the section is about.
  const words = label
    .replace(/`[^`]*`/g, " ")
    .replace(/\((?![\s*]*(?:deleted|removed|historical|obsolete|planned))[^()]*\)/gi, " ");
  return LABELS.find(([, cue]) => cue.test(words))?.[0];
}

/** The setting of each block that is anything but plain assertion. */
export function settingsOf(document: MarkdownDocument): Map<Block, Stance> {
  const settings = new Map<Block, Stance>();
  const headings: { depth: number; stance: Stance | undefined }[] = [];
  const lastSibling = new Map<Block | undefined, Block>();
  const opening = document.text.slice(0, OPENING);
  const isRecord =
    FILED_BY_DAY.test(document.path) ||
    (REVIEW_MEMORY.test(document.path) && DATE.test(opening)) ||
    GONE_PAGE.test(opening);
  let banner: Stance | undefined = isRecord ? "history" : undefined;
  const entries = document.blocksOf("heading").filter((title) => ENTRY_TITLE.test(document.slice(title)));
  const logEntries = new Set<Block>(entries.length >= FEWEST_LOG_ENTRIES ? entries : []);
  let isInLog = false;
  let paragraphsInFile = 0;
  let headingLine = Number.NEGATIVE_INFINITY;

  for (const block of document.blocks) {
    const previous = lastSibling.get(block.parent);
    lastSibling.set(block.parent, block);

    // A memory plugin keeps its log of past work between these tags.
    if (block.type === "html" && document.slice(block).includes("claude-mem-context>"))
      isInLog = !document.slice(block).includes("</claude-mem-context>");
    if (block.type === "heading") {
      while ((headings.at(-1)?.depth ?? 0) >= block.depth) headings.pop();
      headingLine = block.endLine;
      const title = document.slice(block).slice(0, LONGEST_LABEL);
      const own = logEntries.has(block) ? "history" : stanceOfLabel(title);
      headings.push({ depth: block.depth, stance: own ?? headings.at(-1)?.stance });
    } else if (block.type === "paragraph" && block.parent?.type !== "listItem") {
      const isNearTop = paragraphsInFile++ < BLOCKS_THAT_CAN_BE_A_BANNER && headings.length < 2;
      const opensSection = block.line - headingLine <= 2;
      if ((isNearTop || opensSection) && BANNER.test(document.slice(block))) {
        const section = headings.at(-1);
        if (isNearTop && (section?.depth ?? 1) === 1) banner = "history";
        else if (section) section.stance = "history";
      }
    }

    const stance =
      (isInLog ? "history" : banner) ??
      headings.at(-1)?.stance ??
      (block.parent && settings.get(block.parent)) ??
      ownStance(document, block, previous);
    if (stance) settings.set(block, stance);
  }
  return settings;
}

function ownStance(document: MarkdownDocument, block: Block, previous: Block | undefined): Stance | undefined {
  if (block.type === "table" && COLUMN_OF_THE_PAST.test(`|${document.lineText(block.line)}`)) return "history";
  if (block.type === "listItem" && DONE_TASK.test(document.text.slice(block.start, block.start + 16))) return "history";
  if (block.type === "code" && !block.fence?.info && SAMPLE_PAGE.test(document.slice(block))) return "example";
  if (previous?.type !== "paragraph" || !["list", "code", "table"].includes(block.type)) return undefined;
  const leadIn =
    document
      .slice(previous)
      .slice(-LONGEST_LABEL)
      .split(/[.!?]\s/)
      .at(-1) ?? "";
  return /[:：][*_]*$|^\*\*[^*]+\*\*$/.test(leadIn) ? stanceOfLabel(leadIn) : undefined;
}
