// How long each reference has gone unchanged, and how far its sources have moved since.
import { type Gap, monthsBetween, paths } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { clonesOf, findPermalinks, repositoryKey } from "@audit/permalink";
import type { History } from "@audit/repo";
import type { Contextualizer } from "./contextualizer.ts";
import { isGit, isInScope } from "./sources.ts";

export const OLD_AFTER_MONTHS = 6;

type Doubt = Pick<Gap, "reason" | "remedy">;

interface Changed {
  date: Date;
  by: "git" | "mtime";
  /** Set when the reference may be older than its date says. */
  doubt?: Doubt | undefined;
}

export interface ReferenceAge {
  reference: MarkdownDocument;
  path: string;
  changed: Changed;
  months: number;
  isOld: boolean;
  /** Commits since `changed` in each source that has a clone. They are counted only where the reference may be old. */
  activity: { repository: string; commits: number }[];
  /** Why those counts may be too low. */
  doubt: Doubt | undefined;
}

const SHALLOW_PROJECT: Doubt = {
  reason: "The clone is shallow, so the age of some references is unknown",
  remedy: "Run `git fetch --unshallow`.",
};
const SHALLOW_SOURCE: Doubt = {
  reason: "A source's clone is too shallow to count its commits since some old references",
  remedy: "Run `git fetch --unshallow` in that clone.",
};
const NO_SOURCE: Doubt = {
  reason: "Some old references describe a repository of which there is no clone",
  remedy: "Clone it, and name the clone with --source.",
};

/** A checkout resets modification times, so git's date is used for every file that is as it was committed. */
async function lastChanges({ references, folder, workspace }: Contextualizer, now: Date): Promise<Changed[]> {
  const history = await workspace.history(folder);
  const log = "unavailable" in history ? undefined : await history.log();
  const events = references.map(({ path }) => log?.eventsOf(paths.display((history as History).root, path))[0]);
  const committed = log && (await (history as History).texts(events.flatMap((event) => event?.after ?? [])));
  const unify = (text: string | undefined): string | undefined => text?.replaceAll("\r\n", "\n");
  // Outside any repository there was no checkout, so the modification time holds.
  const noHistory =
    "unavailable" in history && workspace.repositoryOf(folder)
      ? { reason: `The age of some references is unknown: ${history.unavailable}`, remedy: history.remedy }
      : undefined;
  return references.map(({ path, text }, index) => {
    const event = events[index];
    if (event && unify(committed?.get(event.after ?? "")) === unify(text)) {
      const isCutOff = (history as History).isShallow && event.commit.parents.length === 0;
      return { date: event.commit.date, by: "git", doubt: isCutOff ? SHALLOW_PROJECT : undefined };
    }
    return { date: workspace.files.stat(path)?.modified ?? now, by: "mtime", doubt: noHistory };
  });
}

/** Nothing stores which source a reference describes: its permalinks tell, or else there being only one. */
function repositoriesOf(reference: MarkdownDocument, { sources, hosts }: Contextualizer): string[] {
  const keysOf = (inScope: boolean): string[] =>
    (sources ?? [])
      .filter((source) => isGit(source) && isInScope(source) === inScope)
      .flatMap(({ url }) => repositoryKey(url ?? "") ?? []);
  const [active, retired] = [keysOf(true), keysOf(false)];
  const cited = new Set(findPermalinks(reference.text, hosts).map(({ repository }) => repository));
  if (cited.size === 0) return active.length === 1 && sources?.length === 1 ? active : [];
  return [...cited].filter((repository) => active.includes(repository) || !retired.includes(repository));
}

/** The age of each reference. `clones` are local clones of the sources. */
export async function agesOf(
  contextualizer: Contextualizer,
  { clones, now }: { clones: readonly History[]; now: Date },
): Promise<ReferenceAge[]> {
  const ages = (await lastChanges(contextualizer, now)).map((changed, index): ReferenceAge => {
    const reference = contextualizer.references[index] as MarkdownDocument;
    const months = monthsBetween(changed.date, now);
    const isOld = months >= OLD_AFTER_MONTHS;
    return { reference, path: reference.path, changed, months, isOld, activity: [], doubt: undefined };
  });
  for (const age of ages.filter(({ isOld, changed }) => isOld || changed.doubt)) {
    const { reference, changed, isOld } = age;
    for (const repository of repositoriesOf(reference, contextualizer)) {
      const own = await clonesOf(repository, clones);
      if (own.length === 0 && isOld) age.doubt ??= NO_SOURCE;
      for (const clone of own) {
        const { commits } = await clone.log();
        const since = commits.filter(({ date }) => date > changed.date && date <= now);
        age.activity.push({ repository, commits: since.length });
        const isCutOff = clone.isShallow && commits.every(({ date }) => date > changed.date);
        age.doubt ??= changed.doubt ?? (isCutOff ? SHALLOW_SOURCE : undefined);
      }
    }
  }
  return ages;
}
