// What a document said at earlier commits.
import { cached, DAY_MS, paths } from "@audit/core";
import type { Commit, FileEvent, Timeline, WorkTree } from "@audit/repo";
import type { Page } from "./page.ts";

/** Notes are often written about work that is committed a little later. */
export const GRACE_MS = 2 * DAY_MS;
const READS_AT_ONCE = 12;

/** The committed versions of one page, through renames. */
export class Versions {
  readonly #timeline: Timeline;
  readonly #written: Date | undefined;
  readonly #arrivals = new Map<string, Promise<Commit>>();
  /** Newest first. */
  readonly #events: FileEvent[] = [];

  constructor({ document, written }: Page, { root, workspace: { files } }: WorkTree, timeline: Timeline) {
    this.#timeline = timeline;
    this.#written = written;
    const file = paths.display(files.realPath(root) ?? root, files.realPath(document.path) ?? document.path);
    for (let rest = timeline.log.eventsOf(file); rest[0]?.after; ) {
      const event: FileEvent = rest[0];
      if (!timeline.isUncommitted(event.commit)) this.#events.push(event);
      rest = event.before ? rest.slice(1) : this.#underFormerName(event);
    }
  }

  /** Whether the page already had a piece of its text before a commit, and by at least `margin` milliseconds. */
  async hadBefore(text: string, commit: Commit, margin = 0): Promise<boolean> {
    const limit = commit.date.getTime() - margin;
    const timeline = this.#timeline;
    if (this.#written && this.#written.getTime() < limit && !timeline.isUncommitted(commit)) return true;
    const version = this.#events.find(
      (event) =>
        event.commit !== commit &&
        !timeline.isAfter(event.commit, commit) &&
        (!margin || event.commit.date.getTime() < limit),
    );
    return (await timeline.text(version?.after))?.includes(text) ?? false;
  }

  /** Whether the very first commit has a piece of the text, so that nothing is known of the time before. */
  async beganWith(text: string): Promise<boolean> {
    const first = this.#events.at(-1);
    return first?.commit.parents.length === 0 && ((await this.#timeline.text(first.after))?.includes(text) ?? false);
  }

  /** `commitOf`, or else the commit of the day when the page was written. */
  arrivalOf(text: string): Promise<Commit> {
    return cached(
      this.#arrivals,
      text,
      async () => (await this.commitOf(text)) ?? this.#timeline.commitAt(this.#written),
    );
  }

  /** The commit that brought a piece of the text in. */
  async commitOf(text: string): Promise<Commit | undefined> {
    const events = this.#events;
    // The versions before `has` hold it, and the one at `lacks` does not. Each round narrows the gap with a few reads.
    let [has, lacks] = [0, events.length];
    while (has < lacks) {
      const stride = Math.ceil((lacks - has) / READS_AT_ONCE);
      const probes = Array.from({ length: Math.ceil((lacks - has) / stride) }, (_, step) => has + step * stride);
      const texts = await Promise.all(probes.map((index) => this.#timeline.text(events[index]?.after)));
      const first = texts.findIndex((version) => !version?.includes(text));
      [has, lacks] = [(probes[(first < 0 ? probes.length : first) - 1] ?? has - 1) + 1, probes[first] ?? lacks];
    }
    return events[has - 1]?.commit;
  }

  #underFormerName({ commit, path, after }: FileEvent): readonly FileEvent[] {
    const deleted = commit.changes.filter((change) => !change.after);
    const former =
      deleted.find(({ before }) => before === after) ??
      deleted.find((other) => paths.basename(other.path) === paths.basename(path));
    const events = former ? this.#timeline.log.eventsOf(former.path) : [];
    return events.slice(events.findIndex((event) => event.commit === commit) + 1);
  }
}
