// Claims that hold a number: versions, counts and live metrics.
import type { Mention, Statement } from "../claim.ts";

const VERSION =
  /(?<![\w@./-])((?:@[\w-]{1,40}\/)?[A-Za-z][\w.-]{0,60})(?:[`*]{0,3}(?: \(| \| |: | )[`*]{0,3}(?:version |v|[\^~])?|@[\^~v]?|==)(\d{1,4}(?:\.\d{1,4}){0,2})(?![\w%+-]|\.\d|,\d|\/\d)/dg;
/** The sentence is about that release, whichever one the project uses. */
const ABOUT_A_RELEASE_BEFORE = /\b(?:since|before|until|from|after|than|least|minimum|min|supports?|in|for)[ `*]+$/i;
const ABOUT_A_RELEASE_AFTER =
  /^[`*) ]*(?:(?:SDK |client |CLI )?(?:ignores|fails|crashes|throws|lacks|cannot|can't)|or (?:later|newer|higher|above)|and (?:later|up|above)|introduce|add(?:s|ed)|has|had|change|remove|drop|br(?:oke|eaks)|does|did|require|is (?:out|broken)|→|->|to \d)/i;
const DATED = /\bas of\b|\bat the time\b|^\W{0,4}(?:\d{4}-\d\d-\d\d|(?:M|Phase |Iter(?:ation)? |Sprint )\d+)\b/i;

const COUNT =
  /(?<![\w.,:#+-])(~ ?|about |roughly |around )?(\d{1,3}(?:,\d{3})+|\d{1,6})[ -](lines?|LOC|files)\b(?! (?:of|changed|added|removed|per|each|max|or)\b)/dg;
const BOUND =
  /(?:[<>≤≥]=?|\b(?:under|over|below|above|than|most|least|max(?:imum)?|up to|exceeds?|within|first|last|by|limit|from))[ :]*$/i;

const METRIC =
  /\b(?:p(?:50|75|90|95|99)|error rate|uptime|conversion rate|[DM]AU|apdex|crash-free)\b[^.;\d]{0,30}\d[\d.,]{0,12} ?(?:%|ms|s\b|k\b)?|\b\d[\d.,]{0,12}k? ?(?:rps|qps|req(?:uests)?\/s(?:ec)?|requests (?:per|a) (?:second|minute|day))\b/gi;

/** A figure with a date on it stays true of that date. */
export const isDated = ({ prose }: Statement): boolean => DATED.test(prose);

/** Every name with a number after it. Only a manifest can tell `zod 3.22` from `step 3`. */
export function* versionsIn(statement: Statement): Generator<Mention> {
  const text = statement.document.slice(statement);
  for (const match of text.matchAll(VERSION)) {
    const { 0: whole, 1: name = "", 2: version = "", index } = match;
    const [lead, tail] = [
      text.slice(Math.max(0, index - 30), index),
      text.slice(index + whole.length, index + whole.length + 30),
    ];
    if (ABOUT_A_RELEASE_BEFORE.test(lead) || ABOUT_A_RELEASE_AFTER.test(tail)) continue;
    if (!version.includes(".") && /^ (?:times|tests|files|lines|workers|seconds|ms)\b/.test(tail)) continue;
    const wordBefore = /([A-Za-z]+) $/.exec(lead)?.[1];
    const end = statement.start + index + whole.length;
    yield {
      kind: "version",
      names: wordBefore ? [`${wordBefore} ${name}`, name] : [name],
      version,
      digits: { start: end - version.length, end },
      start: statement.start + index,
      end,
      isTentative: true,
    };
  }
}

/** Counts of lines and files, where one name just before the figure says what is counted. */
export function* countsIn(statement: Statement, named: readonly Mention[]): Generator<Mention> {
  const { prose, document } = statement;
  for (const match of prose.matchAll(COUNT)) {
    const { 0: whole, 1: rounding, 2: figure = "", 3: word, index } = match;
    if (BOUND.test(prose.slice(Math.max(0, index - 20), index))) continue;
    const [start, end] = [statement.start + index, statement.start + index + whole.length];
    const isBeside = (mention: Mention): boolean =>
      mention.end <= start
        ? start - mention.end < 30 &&
          /^[`*]*[ :(|—–,-]*(?:(?:is|has|holds|contains|at|now) )*$/.test(document.text.slice(mention.end, start))
        : mention.start - end < 12 && /^ (?:in|under) `?$/.test(document.text.slice(end, mention.start));
    const owner = named.find((mention) => (mention.kind === "path" || mention.kind === "symbol") && isBeside(mention));
    if (!owner) continue;
    const from = statement.start + (match.indices?.[2]?.[0] ?? 0);
    yield {
      kind: "count",
      unit: word === "files" ? "files" : "lines",
      of: owner.kind === "path" ? owner.path : document.slice(owner),
      count: Number(figure.replaceAll(",", "")),
      isRounded: Boolean(rounding),
      digits: { start: from, end: from + figure.length },
      start,
      end,
    };
  }
}

export function* metricsIn({ prose, start }: Statement): Generator<Mention> {
  for (const { 0: text, index } of prose.matchAll(METRIC)) {
    yield { kind: "metric", start: start + index, end: start + index + text.trimEnd().length };
  }
}
