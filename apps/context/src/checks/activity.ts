import { defineCheck, type Gap, groupBy, monthsBetween, notApplicable, paths, plural, ruleOver } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { clonesOf, findPermalinks, repositoryKey } from "@audit/permalink";
import type { History } from "@audit/repo";
import type { Contextualizer } from "../contextualizer.ts";
import { MIN_MONTHS, type OldReference, untouchedReference } from "../rules/untouched-reference.ts";
import { hostsOf, isGit, isInScope } from "../sources.ts";

/** `doubt` is set when the reference may be older than its date says. */
type Changed = OldReference["changed"] & { doubt?: Doubt | undefined };
type Doubt = Pick<Gap, "reason" | "remedy">;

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
async function lastChanges({ references, folder, options: { workspace, now } }: Contextualizer): Promise<Changed[]> {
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
function repositoriesOf(reference: MarkdownDocument, { sources }: Contextualizer): string[] {
  const keysOf = (inScope: boolean): string[] =>
    (sources ?? [])
      .filter((source) => isGit(source) && isInScope(source) === inScope)
      .flatMap(({ url }) => repositoryKey(url ?? "") ?? []);
  const [active, retired] = [keysOf(true), keysOf(false)];
  const cited = new Set(findPermalinks(reference.text, hostsOf(sources)).map(({ repository }) => repository));
  if (cited.size === 0) return active.length === 1 && sources?.length === 1 ? active : [];
  return [...cited].filter((repository) => active.includes(repository) || !retired.includes(repository));
}

/** A reference, with the commits that its sources have had since it last changed. */
interface Dated extends OldReference {
  reference: MarkdownDocument;
  doubt: Doubt | undefined;
}

const isOld = ({ changed, now }: Pick<OldReference, "changed" | "now">): boolean =>
  monthsBetween(changed.date, now) >= MIN_MONTHS;

async function dated(reference: MarkdownDocument, changed: Changed, contextualizer: Contextualizer): Promise<Dated> {
  const { now } = contextualizer.options;
  const input: Dated = { reference, path: reference.path, changed, now, activity: [], doubt: undefined };
  if (!isOld(input) && !changed.doubt) return input;
  const clones = await contextualizer.clones();
  for (const repository of repositoriesOf(reference, contextualizer)) {
    const own = await clonesOf(repository, clones);
    if (own.length === 0 && isOld(input)) input.doubt ??= NO_SOURCE;
    for (const clone of own) {
      const { commits } = await clone.log();
      const since = commits.filter(({ date }) => date > changed.date && date <= now);
      input.activity.push({ repository, commits: since.length });
      const isCutOff = clone.isShallow && commits.every(({ date }) => date > changed.date);
      input.doubt ??= changed.doubt ?? (isCutOff ? SHALLOW_SOURCE : undefined);
    }
  }
  return input;
}

function gapsIn(references: readonly Dated[]): Gap[] {
  return [...groupBy(references, ({ doubt }) => doubt)].flatMap(([doubt, own]) =>
    doubt ? { ...doubt, places: own.map(({ reference }) => ({ at: reference.at({ start: 0, end: 0 }) })) } : [],
  );
}

export const activity = defineCheck({
  id: "untouched-reference",
  title: "Long-untouched references on active sources",
  async gather(contextualizer: Contextualizer) {
    const { references } = contextualizer;
    if (references.length === 0) return notApplicable("no references emitted yet");
    const changes = await lastChanges(contextualizer);
    const all: Dated[] = [];
    for (const [index, reference] of references.entries())
      all.push(await dated(reference, changes[index] as Changed, contextualizer));

    if (all.some((input) => input.activity.length > 0)) return all;
    const old = all.filter(isOld).length;
    if (old > 0)
      return notApplicable(
        `${plural(old, "reference")} unchanged for ${MIN_MONTHS} months; counting source commits needs --source`,
      );
    return notApplicable(
      changes.some(({ doubt }) => doubt)
        ? "needs the project's whole history, and --source"
        : `no reference is ${MIN_MONTHS} months old yet`,
    );
  },
  rules: [ruleOver(untouchedReference, (input: Dated) => (isOld(input) ? [input] : []))],
  conclude({ inputs, findings, target }) {
    const old = inputs.filter(isOld);
    const uncounted = old.filter((input) => input.activity.length === 0).length;
    const reported = new Set(findings.map(({ file }) => paths.resolve(target.options.root, file)));
    return {
      summary:
        `${plural(old.length, "reference")} unchanged for ${MIN_MONTHS} months` +
        (uncounted > 0 ? `, ${uncounted} with no clone of their source` : ""),
      metrics: { old: old.length, uncounted },
      unchecked: gapsIn(inputs.filter(({ path }) => !reported.has(path))),
    };
  },
});
