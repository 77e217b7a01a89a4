import { groupBy, type Place } from "@audit/core";
import { areComparable } from "@audit/figures";
import type { Block, MarkdownDocument } from "@audit/markdown";
import type { Mention, Statement } from "../reading/statements.ts";
import type { Source } from "../sources/source.ts";
import { findTallies, labelOf, sizeOf, type Tally } from "./tallies.ts";

/** A figure that the document itself can confirm or refute. */
export interface OwnCount {
  mention: Mention;
  actual: number;
  /** `sum` adds up other figures, any of which may be the wrong one. `count` counts what is there. */
  kind: "sum" | "count";
  /** What was counted or added, such as "items of the list". */
  what: string;
  at: Place;
}

const isExact = ({ figure }: Mention): boolean => figure.low === figure.high && !figure.qualifier;
const isCount = (mention: Mention): boolean =>
  isExact(mention) && mention.figure.kind === "number" && !mention.figure.unit && Number.isInteger(mention.figure.low);
const after = ({ statement, figure }: Mention): string => statement.text.slice(figure.end, figure.end + 400);

function sumOf(total: Mention, parts: readonly Mention[], what: string): OwnCount {
  const sum = Number(parts.reduce((all, { figure }) => all + figure.low, 0).toPrecision(12));
  // Rounded parts may miss their total by half a digit each. Counts may not.
  const isRounded = total.figure.kind !== "number" || !Number.isInteger(sum) || /[a-z]$/i.test(total.figure.text);
  const digit = Math.min(...parts.slice(0, 100).map(({ figure }) => figure.step), total.figure.step);
  const slack = isRounded ? (Math.min(digit, total.figure.low / 100) * parts.length) / 2 : 0;
  const at = { source: total.source, start: parts[0]?.start ?? total.start, end: parts.at(-1)?.end ?? total.end };
  return {
    mention: total,
    actual: Math.abs(sum - total.figure.low) <= slack ? total.figure.low : sum,
    kind: "sum",
    what,
    at,
  };
}

/** "19 recommendations (6 urgent, 8 useful and 5 optional)". */
function breakdownOf(total: Mention, index: number): OwnCount | undefined {
  const { statement, figure } = total;
  const found = /^([\p{L}\s-]{0,40}[(:—]\s*)([^()—]+)/u.exec(after(total));
  if (!found || !isExact(total) || figure.kind === "date") return undefined;
  const items = (found[2] as string).split(/,\s+(?:and\s+)?|(?<!\s)\s+(?:and|\+)\s+|;\s+/).map((item) => item.trim());
  const parts = statement.mentions.slice(index + 1, index + 1 + items.length);
  const fits = (part: Mention, at: number): boolean =>
    isExact(part) && areComparable(part.figure, figure) && Boolean(items[at]?.startsWith(part.figure.text));
  if (items.length < 2 || parts.length < items.length || !parts.every(fits)) return undefined;

  const sum = sumOf(total, parts, "parts");
  const isNear = Math.abs(sum.actual - figure.low) <= figure.low / 3;
  const isTotal = /\b(?:total|in all|altogether)\b/i.test(
    statement.text.slice(0, figure.end + (found[1]?.length ?? 0)),
  );
  // Parts may be a few examples, or count other things; only a stated total or an overshoot has to add up.
  const mustAddUp = isNear
    ? isTotal || sum.actual > figure.low
    : isTotal && items.every((item) => !/[a-z]s\W*$/.test(item));
  return sum.actual === figure.low || mustAddUp ? sum : undefined;
}

/** "Three reasons:" and then a list or a table. */
function leadInOf(statement: Statement, next: Block | undefined, document: MarkdownDocument): OwnCount | undefined {
  const size = sizeOf(next, document);
  if (!next || !size) return undefined;
  const counts = statement.mentions.filter((mention) => isCount(mention) && mention.figure.low > 1);
  const right = counts.find(({ figure }) => figure.low === size);
  const [only, another] = counts;
  const introduces =
    only &&
    !another &&
    only.figure.low <= Math.max(12, size * 1.5) &&
    /^\s+(?:[\p{L}-]+\s+){0,2}\p{L}+s(?:\s+(?:stand out|emerged?|follows?|appl(?:y|ies)|remains?|matters?|below|are|were))?\s*:\s*$/u.test(
      after(only),
    ) &&
    !/\b(?:of|across|from|in|on|for|among|at|by|with|than)(?: the| all)?\s+$/i.test(
      statement.text.slice(0, only.figure.start),
    );
  const mention = right ?? (introduces && next.type === "list" ? only : undefined);
  return mention && { mention, actual: size, kind: "count", what: "items that follow", at: document.at(next) };
}

/** "Three tests: swap, hand and field". Commas mislead too often for a mismatch to prove anything. */
function enumerationOf(mention: Mention): OwnCount | undefined {
  const listed = /^[\p{L}\s-]{1,50}(?:[:—]([^.]+)|\(([^()]+)\))/u.exec(after(mention));
  const items = (listed?.[1] ?? listed?.[2] ?? "").replace(/\([^()]*\)/g, "");
  const sizes = [/[,;]/, /,\s*(?:and|or)\b|[,;/→]|\b(?:and|or|vs)\b/].map((comma) => items.split(comma).length);
  const actual = mention.figure.low;
  return actual > 1 && sizes.includes(actual)
    ? { mention, actual, kind: "count", what: "items named", at: mention }
    : undefined;
}

/** "29 of 37 patterns referenced", against the distinct pattern numbers that the document names. */
function referencesOf(mention: Mention, document: MarkdownDocument): OwnCount | undefined {
  const label = /^\s+(?:of\s+(?:the\s+)?\d+\s+)?([a-z]{3,20})s\s+(?:are\s+)?(?:referenced|cited)\b/.exec(
    after(mention),
  )?.[1];
  if (!label || /\bof\s+(?:the\s+)?$/.test(mention.statement.text.slice(0, mention.figure.start))) return undefined;
  const item = "\\d{1,3}\\b(?: \\([^()]*\\))?";
  const lists =
    document.text.match(new RegExp(`\\b${label}s?(?::\\**)? ${item}(?:(?:,| and|, and) ${item})*`, "gi")) ?? [];
  const actual = new Set(lists.flatMap((list) => list.replace(/\([^()]*\)/g, "").match(/\d+/g) ?? [])).size;
  return actual > 1 ? { mention, actual, kind: "count", what: `${label}s that it names`, at: mention } : undefined;
}

function* totalRowsOf(rows: readonly Statement[], document: MarkdownDocument): Generator<OwnCount> {
  const [last] = rows.slice(-1);
  if (last?.block.type !== "table" || rows.length < 3 || !/^\W*(?:grand )?total\b/i.test(last.text)) return;
  if (rows.slice(0, -1).some(({ text }) => /^\W*(?:sub-?total|total|of which)\b/i.test(text))) return;
  const [header, ...body] = document.rowsOf(last.block);
  for (const [column, title] of header?.cells.entries() ?? []) {
    const cells = rows.map(({ mentions }, row) => {
      const cell = body[row]?.cells[column];
      return mentions.filter(({ start, end }) => cell && start >= cell.start && end <= cell.end);
    });
    const parts = cells.flat();
    const total = parts.pop();
    if (!total || cells.some((cell) => cell.length !== 1) || total.figure.kind === "date") continue;
    if (![total, ...parts].every((part) => isExact(part) && areComparable(part.figure, total.figure))) continue;
    // A rate or an average has a total that lies among its parts.
    const isAmongParts = parts.some(({ figure }) => figure.low >= total.figure.low);
    const sum = sumOf(total, parts, "rows above");
    const isRate =
      total.figure.kind === "percent" || /average|mean|median|rate|\bper\b|price/i.test(document.slice(title));
    if (sum.actual === total.figure.low || !(isAmongParts && isRate)) yield sum;
  }
}

/** "12 GAP, 6 EMERGING" against the tags, "6 Tier 1" against what that heading holds. */
function* talliedIn(statement: Statement, tallies: ReadonlyMap<string, Tally[]>): Generator<OwnCount> {
  const matches = statement.mentions.filter(isCount).flatMap((mention) => {
    const words = /^[\s\p{L}\d-]{1,60}/u.exec(after(mention))?.[0].trim().split(/\s+/) ?? [];
    const labels = [3, 2, 1].map((length) => labelOf(words.slice(0, length).join(" ")));
    const label = labels.find((one) => tallies.has(one)) ?? "";
    return (tallies.get(label) ?? []).map((tally) => ({ mention, tally, actual: tally.counts.get(label) as number }));
  });
  const byTally = groupBy(matches, ({ tally }) => tally);
  for (const [mention, found] of groupBy(matches, (match) => match.mention)) {
    const clear = found.filter(({ tally }) => tally.isNamed || (byTally.get(tally)?.length ?? 0) > 1);
    const match =
      found.find(({ actual }) => actual === mention.figure.low) ?? (clear.length === 1 ? clear[0] : undefined);
    if (match) yield { mention, actual: match.actual, kind: "count", what: match.tally.what, at: match.tally.at };
  }
}

/** The counts and sums that a document states about its own lists, tables and sections, right or wrong. */
export function findOwnCounts({ document, statements }: Source): OwnCount[] {
  const tallies = new Map<string, Tally[]>();
  for (const tally of findTallies(document)) {
    for (const label of tally.counts.keys()) tallies.set(label, [...(tallies.get(label) ?? []).slice(-20), tally]);
  }
  const following = new Map<Block, Block | undefined>();
  for (const siblings of groupBy(document.blocks, ({ parent }) => parent).values()) {
    for (const [index, block] of siblings.entries()) following.set(block, siblings[index + 1]);
  }

  const found: (OwnCount | undefined)[] = [];
  for (const [block, inBlock] of groupBy(statements, (statement) => statement.block)) {
    found.push(
      ...totalRowsOf(inBlock, document),
      leadInOf(inBlock.at(-1) as Statement, following.get(block), document),
    );
    for (const statement of inBlock) {
      for (const [index, mention] of statement.mentions.entries()) {
        found.push(
          breakdownOf(mention, index) ??
            (isCount(mention) ? (enumerationOf(mention) ?? referencesOf(mention, document)) : undefined),
        );
      }
      for (const count of talliedIn(statement, tallies)) found.push(count);
    }
  }
  return found.filter((count) => count !== undefined);
}
