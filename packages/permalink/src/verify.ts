import { cached, groupBy } from "@audit/core";
import type { History, Lookup } from "@audit/repo";
import { type LineRange, repositoryKey } from "./forges.ts";
import type { Permalink } from "./permalink.ts";
import { linesOf, relocate } from "./relocate.ts";

/** What has happened to the cited lines between the pinned commit and the clone's HEAD. */
export type Drift = { head: string } & (
  | { kind: "moved"; path: string; lines: LineRange | undefined }
  | { kind: "changed" | "gone"; path: string }
  | { kind: "deleted"; commit: string }
);

export type Verification =
  | { status: "unverified"; reason: "no clone" | "commit not in the clone" | "file not in the clone" | "template" }
  | { status: "missing-path" }
  | { status: "past-end"; lineCount: number }
  | { status: "valid"; drift?: Drift };

interface Pinned {
  link: Permalink;
  commit: string;
  entry: Lookup;
}

const TEMPLATE = /[<>{}*$…]|(?:^|\/)\.{1,3}(?:\/|$)/;

/** The clones of a repository, going by their remote URLs. */
export async function clonesOf(repository: string, clones: readonly History[]): Promise<History[]> {
  const remotes = await Promise.all(clones.map((clone) => clone.remotes()));
  return clones.filter((_, index) => remotes[index]?.some((url) => repositoryKey(url) === repository));
}

/** Checks links against local clones, without the network. With `drift`, also compares what they cite with HEAD. */
export async function verifyPermalinks(
  links: readonly Permalink[],
  clones: readonly History[],
  { drift = false } = {},
): Promise<Map<Permalink, Verification>> {
  const results = new Map<Permalink, Verification>();
  for (const link of links) {
    results.set(link, { status: "unverified", reason: TEMPLATE.test(link.path) ? "template" : "no clone" });
  }
  const real = links.filter(({ path }) => !TEMPLATE.test(path));
  for (const [repository, group] of groupBy(real, (link) => link.repository)) {
    for (const clone of await clonesOf(repository, clones)) {
      const open = group.filter((link) => results.get(link)?.status === "unverified");
      for (const [link, result] of await verifyIn(clone, open, drift)) results.set(link, result);
    }
  }
  return results;
}

async function verifyIn(clone: History, links: Permalink[], withDrift: boolean): Promise<Map<Permalink, Verification>> {
  const results = new Map<Permalink, Verification>();
  const commits = await clone.resolve(links.map(({ revision }) => revision));
  const entries = await clone.lookUp(links.map(({ path }, index) => ({ commit: commits[index] ?? "", path })));
  const pinned = links.map((link, index) => ({ link, commit: commits[index] ?? "", entry: entries[index] as Lookup }));
  const lines = new BlobLines(clone);
  await lines.load(pinned.filter(({ link }) => link.lines).map(({ entry }) => entry));

  for (const pin of pinned) results.set(pin.link, judge(pin, lines));
  if (!withDrift) return results;
  const valid = pinned.filter(({ link }) => results.get(link)?.status === "valid");
  for (const [link, drift] of await findDrift(clone, valid, lines)) results.set(link, { status: "valid", drift });
  return results;
}

function judge({ link, commit, entry }: Pinned, lines: BlobLines): Verification {
  if (!commit) return { status: "unverified", reason: "commit not in the clone" };
  if (entry.kind === "absent") return { status: "missing-path" };
  const lineCount = lines.of(entry)?.length;
  if (entry.kind === "unknown" || (link.lines && entry.kind === "file" && lineCount === undefined)) {
    return { status: "unverified", reason: "file not in the clone" };
  }
  const overruns = link.lines && lineCount !== undefined && link.lines.last > lineCount;
  return overruns ? { status: "past-end", lineCount } : { status: "valid" };
}

async function findDrift(clone: History, valid: Pinned[], lines: BlobLines): Promise<Map<Permalink, Drift>> {
  const drifts = new Map<Permalink, Drift>();
  const { head } = clone;
  const behind = valid.filter(({ commit, entry }) => commit !== head && entry.kind === "file");
  if (!head || behind.length === 0) return drifts;

  // A pin that is not in HEAD's history is newer than the clone or on another branch: a difference proves nothing.
  const log = await clone.log();
  const pins = behind.filter(({ commit }) => log.commit(commit));
  const atHead = await clone.lookUp(pins.map(({ link }) => ({ commit: head, path: link.path })));
  const fates = await clone.fates(
    pins.filter((_, index) => atHead[index]?.kind === "absent").map(({ link }) => link.path),
  );
  const pathNow = ({ link }: Pinned): string => fates.get(link.path)?.path ?? link.path;
  const current = await clone.lookUp(pins.map((pin) => ({ commit: head, path: pathNow(pin) })));
  await lines.load(current.filter((_, index) => pins[index]?.link.lines));

  pins.forEach((pin, index) => {
    const { link } = pin;
    const path = pathNow(pin);
    const deletedIn = fates.get(link.path)?.deletedIn;
    const [before, after] = [lines.of(pin.entry), lines.of(current[index] as Lookup)];
    if (deletedIn) drifts.set(link, { head, kind: "deleted", commit: deletedIn.id });
    else if (!link.lines) {
      if (path !== link.path) drifts.set(link, { head, kind: "moved", path, lines: undefined });
    } else if (before && after) {
      const found = relocate(before, link.lines, after);
      if (found === "changed" || found === "gone") drifts.set(link, { head, kind: found, path });
      else if (found !== "ambiguous" && (found.first !== link.lines.first || path !== link.path)) {
        drifts.set(link, { head, kind: "moved", path, lines: found });
      }
    }
  });
  return drifts;
}

/** The lines of a clone's files, each read and split once. */
class BlobLines {
  readonly #clone: History;
  readonly #lines = new Map<string, string[]>();

  constructor(clone: History) {
    this.#clone = clone;
  }

  async load(entries: readonly Lookup[]): Promise<void> {
    const ids = entries.flatMap((entry) => (entry.kind === "file" && !this.#lines.has(entry.id) ? [entry.id] : []));
    for (const [id, text] of await this.#clone.texts(ids)) cached(this.#lines, id, () => linesOf(text));
  }

  of(entry: Lookup): string[] | undefined {
    return entry.kind === "file" ? this.#lines.get(entry.id) : undefined;
  }
}
