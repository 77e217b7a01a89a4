// When a claim was written. A thing that was already gone by then is more likely being told of than relied on.
import { paths } from "@audit/core";
import type { Commit, FileEvent } from "@audit/repo";
import type { Claim } from "../claim.ts";
import { SPEAKS_OF_CHANGE } from "../find/stance.ts";
import type { Past } from "./past.ts";

/** How much text on each side of a claim identifies it in an older version. */
const CONTEXT = 80;
const MIN_SHARED_WORDS = 0.5;
const MOST_VERSIONS = 500;
const MOST_PLACES = 50;

export interface Version {
  commit: Commit;
  text: string;
}

/** The committed versions of a file, newest first, through renames, as far back as the clone has them. */
export async function versionsOf(file: string, past: Past): Promise<Version[]> {
  const events: FileEvent[] = [];
  for (let rest = past.log.eventsOf(file); rest[0]?.after && events.length < MOST_VERSIONS; ) {
    const event: FileEvent = rest[0];
    events.push(event);
    rest = event.before ? rest.slice(1) : eventsUnderFormerName(event, past);
  }
  const texts = await Promise.all(events.map(({ after }) => past.text(after)));
  const readable = texts.includes(undefined) ? texts.indexOf(undefined) : texts.length;
  return events.slice(0, readable).map(({ commit }, index) => ({ commit, text: texts[index] as string }));
}

function eventsUnderFormerName({ commit, path, after }: FileEvent, past: Past): readonly FileEvent[] {
  const deleted = commit.changes.filter((change) => !change.after);
  const former =
    deleted.find(({ before }) => before === after) ??
    deleted.find((other) => paths.basename(other.path) === paths.basename(path));
  const events = former ? past.log.eventsOf(former.path) : [];
  return events.slice(events.findIndex((event) => event.commit === commit) + 1);
}

function wordsAround(text: string, start: number, end: number): Set<string> {
  const lead = text
    .slice(Math.max(0, start - CONTEXT), start)
    .split(/[\r\n]/)
    .at(-1);
  const tail = text.slice(end, end + CONTEXT).split(/[\r\n]/, 1)[0];
  // Other code spans are left out, so that correcting one claim does not make its neighbours look new.
  const prose = `${lead?.replace(/`[^`]*$/, "")} ${tail?.replace(/^[^`\s]*`/, "")}`.replace(/`[^`]*`|\S*\/\S*/g, " ");
  return new Set(prose.toLowerCase().match(/[a-z]{3,}|[^\p{ASCII}\p{P}\p{S}]{2,}/gu));
}

function holds(text: string, subject: string, words: ReadonlySet<string>): boolean {
  let at = text.indexOf(subject);
  for (let tried = 0; at >= 0 && tried < MOST_PLACES; at = text.indexOf(subject, at + 1), tried++) {
    const older = wordsAround(text, at, at + subject.length);
    const added = [...words].filter((word) => !older.has(word));
    const shared = words.size - added.length;
    if (
      shared >= Math.min(words.size, older.size) * MIN_SHARED_WORDS &&
      (shared > 0 || words.size < 3) &&
      !SPEAKS_OF_CHANGE.test(added.join(" "))
    )
      return true;
  }
  return false;
}

/** The commit that brought in a claim, however its sentence was touched up since. `undefined` when it is not committed. */
export function committedIn({ at, subject }: Claim, versions: readonly Version[]): Commit | undefined {
  const words = wordsAround(at.source.text, at.start, at.end);
  const lacking = versions.findIndex(({ text }) => !holds(text, subject, words));
  return versions[(lacking < 0 ? versions.length : lacking) - 1]?.commit;
}

/** The newest commit at a date, or the first of all when there was none yet. */
export function commitAt(date: Date | undefined, { log }: Past): Commit {
  const time = date?.getTime() ?? Number.POSITIVE_INFINITY;
  return (log.commits.find((commit) => commit.date.getTime() <= time) ?? log.commits.at(-1)) as Commit;
}
