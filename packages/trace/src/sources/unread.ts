import { type Gap, groupBy, plural } from "@audit/core";

/** A file that is meant as evidence, but whose text is not known. */
export interface UnreadSource {
  path: string;
  /** The cause, as it reads after the file's name. */
  reason: string;
  /** What to do about it, where a copy of its text is not the answer. */
  remedy?: string;
}

export const remedyFor = ({ remedy }: UnreadSource): string =>
  remedy ?? "Save its text as a Markdown note among the sources, and cite that note.";

/** One gap for each cause. */
export function gapsOf(unread: readonly UnreadSource[]): Gap[] {
  return Array.from(
    groupBy(unread, ({ reason }) => reason),
    ([reason, sources]) => ({
      reason: `Nothing was checked against ${plural(sources.length, "source")}: ${reason}`,
      remedy: remedyFor(sources[0]),
      places: sources.map(({ path }) => ({ at: path })),
    }),
  );
}
