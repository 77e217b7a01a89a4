import { cached, paths } from "@audit/core";
import type { Commit, Fate, FileEvent, History, Log } from "@audit/repo";
import DataLoader from "dataloader";
import { PathIndex } from "./path-index.ts";

/** Notes are often written about work that is committed a little later. */
export const GRACE_MS = 2 * 86_400_000;

/** Other people's code, which was committed by accident or for convenience. */
export const VENDORED = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages|\.venv|venv|Pods)\//;

/** A repository's history, asked one question at a time. Questions that are asked together reach git as one batch. */
export class Past {
  readonly history: History;
  readonly log: Log;
  readonly #texts: DataLoader<string, string | undefined>;
  readonly #fates: DataLoader<string, Fate | undefined>;
  readonly #filesUnder = new Map<string, string[]>();
  #paths: PathIndex | undefined;

  constructor(history: History, log: Log) {
    this.history = history;
    this.log = log;
    this.#texts = new DataLoader(async (blobs) => inOrder(blobs, await history.texts(blobs)));
    this.#fates = new DataLoader(async (files) => inOrder(files, await history.fates(files)));
  }

  /** Every path that was ever committed. */
  get paths(): PathIndex {
    this.#paths ??= new PathIndex([...this.log.paths].filter((path) => !VENDORED.test(path)));
    return this.#paths;
  }

  /** The file itself, or every file that was ever in the folder. */
  filesAt(path: string): string[] {
    return this.paths.files.has(path) ? [path] : cached(this.#filesUnder, path, () => this.paths.filesUnder(path));
  }

  /** `undefined` for a blob that is binary or not in the clone. */
  async text(blob: string | undefined): Promise<string | undefined> {
    return blob === undefined ? undefined : this.#texts.load(blob);
  }

  fate(file: string): Promise<Fate | undefined> {
    return this.#fates.load(file);
  }

  /** Whether a folder on the way is now a submodule or a link, whose contents this history does not hold. */
  isBehindLink(path: string): boolean {
    const segments = path.split("/").slice(0, -1);
    return segments.some(
      (_, index) => this.log.eventsOf(segments.slice(0, index + 1).join("/"))[0]?.after !== undefined,
    );
  }

  isAfter(commit: Commit, moment: Commit): boolean {
    return !this.log.isAncestor(commit.id, moment.id);
  }

  blobAt(file: string, moment: Commit): string | undefined {
    return this.log.eventsOf(file).find(({ commit }) => !this.isAfter(commit, moment))?.after;
  }

  /** Newest first. */
  eventsAfter(file: string, moment: Commit): FileEvent[] {
    return this.log.eventsOf(file).filter(({ commit }) => this.isAfter(commit, moment));
  }

  /** The names that a file has had since a moment, oldest first. Earlier ones are found only by the same file name. */
  async namesSince(file: string, moment: Commit): Promise<string[]> {
    if (this.blobAt(file, moment)) return [file];
    const namesakes = this.paths.endingWith(paths.basename(file)).filter((other) => this.blobAt(other, moment));
    const fates = await Promise.all(namesakes.map((other) => this.fate(other)));
    const moves = fates.find((fate) => fate?.path === file)?.moves ?? [];
    return [...moves.map(({ from }) => from), file];
  }

  /**
   * The change after which a file's text stopped passing a test that it passed at `moment`, or just after it.
   * `names` are the file's names since then, oldest first.
   */
  async endOf(
    names: readonly string[],
    moment: Commit,
    holds: (text: string) => boolean,
  ): Promise<FileEvent | undefined> {
    const passes = async (blob: string | undefined): Promise<boolean | undefined> => {
      const text = await this.text(blob);
      return text === undefined ? undefined : holds(text);
    };
    const events = names.toReversed().flatMap((name) => this.eventsAfter(name, moment));
    const soon = events.filter(({ commit }) => commit.date.getTime() - moment.date.getTime() < GRACE_MS);
    const atFirst = [this.blobAt(names[0] ?? "", moment), ...soon.map(({ after }) => after)];
    if (!(await Promise.all(atFirst.map(passes))).includes(true)) return undefined;

    await Promise.all(
      events.flatMap(({ before, after, alsoBefore = [] }) =>
        [before, after, ...alsoBefore].map((blob) => this.text(blob)),
      ),
    );
    for (const event of events) {
      const isRename = !event.after && event.path !== names.at(-1);
      if (!(await passes(event.before))) continue;
      if ((await Promise.all((event.alsoBefore ?? []).map(passes))).includes(false)) continue;
      if (isRename || !event.after || (await passes(event.after)) === false) return event;
    }
    return undefined;
  }
}

function inOrder<Value>(keys: readonly string[], found: ReadonlyMap<string, Value>): (Value | undefined)[] {
  return keys.map((key) => found.get(key));
}
