import { type Use, uses } from "@audit/code";
import type { FileEvent, Timeline } from "@audit/repo";

/** The one new word on a line that is otherwise the line of an old one. */
export async function successorOf(
  { before, after }: FileEvent,
  timeline: Timeline,
  placeIn: (text: string) => Use | undefined | Promise<Use | undefined>,
): Promise<string | undefined> {
  const [old, changed] = await Promise.all([timeline.text(before), timeline.text(after)]);
  const place = old && (await placeIn(old));
  if (!old || !place || !changed) return undefined;
  const { lead, tail } = place;
  const words = changed
    .split(/\r\n?|\n/)
    .filter((line) => line.startsWith(lead) && line.endsWith(tail))
    .map((line) => line.slice(lead.length, line.length - tail.length))
    .filter((word) => /^[\w$]+$/.test(word) && !uses(word, old));
  return words.length === 1 ? words[0] : undefined;
}

/** The one item that a change added to a list, where it also took out just one. */
export function replacementIn(before: Iterable<string> = [], after: Iterable<string> = []): string | undefined {
  const [old, now] = [new Set(before), new Set(after)];
  const added = [...now].filter((item) => !old.has(item));
  return added.length === 1 && old.size === now.size ? added[0] : undefined;
}
