import { isoDay, parseDate, type Span } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import type { Contextualizer } from "./contextualizer.ts";

export interface AsOfDate extends Span {
  /** The latest day that the words can mean. */
  date: Date;
  /** It says when a page was crawled or a commit pinned, so moving it would falsify that record. */
  isProvenance: boolean;
}

export interface DatedDocument {
  document: MarkdownDocument;
  dates: AsOfDate[];
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const MONTH = `(?:${MONTHS.join("|")}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\.?)`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATE = String.raw`(\d{4}-\d\d(?:-\d\d)?|(?:${DAY} ${MONTH}|${MONTH}(?: ${DAY})?),? \d{4})(?!\d|[.-]\w)`;

const AS_OF = new RegExp(String.raw`(?<![a-z])as(?:-|\s{1,8})of[\s:*_${"`"}]{1,12}${DATE}`, "gi");
/** "Deprecated as of" dates an event, which stays true. */
const EVENT = /\b(?:deprecated|removed|effective|discontinued|retired|renamed|sunset|dropped|introduced|added)\W+$/i;
/** How navigators date their pins: ``HEAD of `main` on 2026-05-26``, ``the last `refresh` run (2026-05-18)``. */
const PIN_DATE = /\b(?:HEAD|SHAs?|pinned|refresh(?:ed)?)\b[^.\r\n]{0,60}?(?: on | \()(\d{4}-\d\d-\d\d)(?![\w-])/g;
const PROVENANCE =
  /\b(?:Content-hash|Source:|crawl|HEAD\b|SHAs?\b|commit\b|pinned|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b)/i;

/** The documents that say when their content was true, each with those dates. */
export function datesOf({ documents, navigator }: Contextualizer): DatedDocument[] {
  return documents
    .map((document) => ({ document, dates: asOfDatesIn(document, document === navigator) }))
    .filter(({ dates }) => dates.length > 0);
}

function asOfDatesIn(document: MarkdownDocument, isNavigator: boolean): AsOfDate[] {
  const { text } = document;
  const phrases = [...text.matchAll(AS_OF)].filter(
    ({ index }) => !EVENT.test(text.slice(Math.max(0, index - 24), index)),
  );
  const found = new Map<number, AsOfDate>();
  for (const match of [...phrases, ...(isNavigator ? text.matchAll(PIN_DATE) : [])]) {
    const written = match[1] ?? "";
    const end = match.index + match[0].length;
    const start = end - written.length;
    const block = document.blockAt(start);
    const date = readDate(written);
    if (!date || !block || block.type === "code") continue;
    const around = block.type === "table" ? document.line(document.position(start).line) : block;
    const isProvenance = /^as-of\W*:/i.test(match[0]) || PROVENANCE.test(document.slice(around));
    found.set(start, { start, end, date, isProvenance });
  }
  return [...found.values()].sort((a, b) => a.start - b.start);
}

function readDate(written: string): Date | undefined {
  const iso = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(written);
  const name = /[a-z]{3}/i.exec(written)?.[0].toLowerCase() ?? "";
  const year = Number(/\d{4}/.exec(written)?.[0]);
  const month = iso ? Number(iso[2]) : MONTHS.findIndex((full) => full.toLowerCase().startsWith(name)) + 1;
  const day = iso ? iso[3] : /\b\d{1,2}(?!\d)/.exec(written)?.[0];
  if (day) return parseDate(`${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`);
  return month >= 1 && month <= 12 ? new Date(Date.UTC(year, month, 0)) : undefined;
}

/** A date in the same style as `written`. */
export function writeLike(written: string, date: Date): string {
  if (/^\d{4}-/.test(written)) return isoDay(date).slice(0, written.length);
  const [day, month, year] = [date.getUTCDate(), MONTHS[date.getUTCMonth()], date.getUTCFullYear()];
  if (/^\d/.test(written)) return `${day} ${month} ${year}`;
  return /\b\d{1,2}(?!\d)/.test(written) ? `${month} ${day}, ${year}` : `${month} ${year}`;
}
