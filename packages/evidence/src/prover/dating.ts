// What a document said at earlier commits.
import { paths } from "@audit/core";
import type { Commit, FileEvent, Timeline, WorkTree } from "@audit/repo";
import type { Page } from "./page.ts";

const MOST_VERSIONS = 500;

/** The committed versions of one page, through renames. */
export class Versions {
  readonly #timeline: Timeline;
  readonly #written: Date | undefined;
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

  /** Whether the page already had a piece of its text before a commit. */
  async hadBefore(text: string, commit: Commit): Promise<boolean> {
    const timeline = this.#timeline;
    if (this.#written && this.#written < commit.date && !timeline.isUncommitted(commit)) return true;
    const version = this.#events.find((event) => event.commit !== commit && !timeline.isAfter(event.commit, commit));
    return (await timeline.text(version?.after))?.includes(text) ?? false;
  }

  /** Whether the very first commit has a piece of the text, so that nothing is known of the time before. */
  async beganWith(text: string): Promise<boolean> {
    const first = this.#events.at(-1);
    return first?.commit.parents.length === 0 && ((await this.#timeline.text(first.after))?.includes(text) ?? false);
  }

  /** `commitOf`, or else the commit of the day when the page was written. */
  async arrivalOf(text: string): Promise<Commit> {
    return (await this.commitOf(text)) ?? this.#timeline.commitAt(this.#written);
  }

  /** The commit that brought a piece of the text in. */
  async commitOf(text: string): Promise<Commit | undefined> {
    const events = this.#events.slice(0, MOST_VERSIONS);
    const texts = await Promise.all(events.map(({ after }) => this.#timeline.text(after)));
    const lacking = texts.findIndex((version) => !version?.includes(text));
    return events[(lacking < 0 ? events.length : lacking) - 1]?.commit;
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
