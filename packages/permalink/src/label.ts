import { paths, type Span } from "@audit/core";
import type { LineRange } from "./forges.ts";

/** The lines that a link's text names, and where in that text their digits are. */
export interface LabelLines extends LineRange {
  numbers: Span[];
}

const MENTION = /(?:\bL|(?<=[\w`]):L?|\b[Ll]ines? )(\d+)(?:(?: ?[-–—] ?| to )L?(\d+))?(?![\w.]?\w)/dg;

/** The one range that a label such as `cart.py:12` or `cart.py L10–L20` gives for the file at `path`. */
export function labelLinesOf(label: string, path: string): LabelLines | undefined {
  const [mention, another] = label.matchAll(MENTION);
  if (!mention || another) return undefined;
  const [whole, first, last = first] = mention;
  if (/^\s*(?:[,+&]|and\b)\s*\d/.test(label.slice(mention.index + whole.length))) return undefined;

  // "L2 cache" and "localhost:8080" are not lines; a bare number counts only right after the file's name.
  const before = label.slice(0, mention.index).replace(/(?<![\s`#,(])[\s`#,(]+$/, "");
  const followsName = before.endsWith(paths.basename(path));
  const standsAlone = label.replaceAll("`", "").trim() === whole;
  const isUnmistakable = /^[Ll]ine|^L\d+\D+L\d/.test(whole);
  const namesAnotherFile = !followsName && /\.[a-z]{1,5}$/.test(before);
  if (namesAnotherFile || !(followsName || standsAlone || isUnmistakable)) return undefined;

  const numbers = (mention.indices ?? []).slice(1).flatMap((at) => (at ? [{ start: at[0], end: at[1] }] : []));
  return { first: Number(first), last: Number(last), numbers };
}

/** A single line on one side may stand for the other side's range, as long as it lies inside. */
export function linesAgree(label: LineRange, url: LineRange): boolean {
  const holds = (range: LineRange, point: LineRange): boolean =>
    point.first === point.last && range.first <= point.first && point.first <= range.last;
  return (label.first === url.first && label.last === url.last) || holds(label, url) || holds(url, label);
}
