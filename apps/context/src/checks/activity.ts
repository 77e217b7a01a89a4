import { defineCheck, monthsBetween, notApplicable, paths, plural } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { clonesOf, findPermalinks, repositoryKey } from "@audit/permalink";
import type { History } from "@audit/repo";
import type { Contextualizer } from "../contextualizer.ts";
import { MIN_MONTHS, type OldReference, untouchedReference } from "../rules/untouched-reference.ts";
import { hostsOf, isGit, isInScope } from "../sources.ts";

type Changed = OldReference["changed"];

/** A checkout resets modification times, so git's date is used for every file that is as it was committed. */
async function lastChanges({ references, folder, options: { workspace, now } }: Contextualizer): Promise<Changed[]> {
  const history = await workspace.history(folder);
  const log = "unavailable" in history ? undefined : await history.log();
  const events = references.map(({ path }) => log?.eventsOf(paths.display((history as History).root, path))[0]);
  const committed = log && (await (history as History).texts(events.flatMap((event) => event?.after ?? [])));
  const unify = (text: string | undefined): string | undefined => text?.replaceAll("\r\n", "\n");
  return references.map(({ path, text }, index) => {
    const event = events[index];
    if (event && unify(committed?.get(event.after ?? "")) === unify(text))
      return { date: event.commit.date, by: "git" };
    return { date: workspace.files.stat(path)?.modified ?? now, by: "mtime" };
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

export const activity = defineCheck({
  id: "untouched-reference",
  title: "Long-untouched references on active sources",
  async gather(contextualizer: Contextualizer) {
    const { references, options } = contextualizer;
    const { now } = options;
    if (references.length === 0) return notApplicable("no references emitted yet");
    const [changes, clones] = [await lastChanges(contextualizer), await contextualizer.clones()];

    const old: OldReference[] = [];
    for (const [index, reference] of references.entries()) {
      const changed = changes[index] as Changed;
      if (monthsBetween(changed.date, now) < MIN_MONTHS) continue;
      const input: OldReference = { path: reference.path, changed, now, activity: [] };
      for (const repository of repositoriesOf(reference, contextualizer)) {
        for (const clone of await clonesOf(repository, clones)) {
          const since = (await clone.log()).commits.filter(({ date }) => date > changed.date && date <= now);
          input.activity.push({ repository, commits: since.length });
        }
      }
      old.push(input);
    }

    if (old.length === 0) return notApplicable(`no reference is ${MIN_MONTHS} months old yet`);
    if (old.some((input) => input.activity.length > 0)) return old;
    return notApplicable(
      `${plural(old.length, "reference")} unchanged for ${MIN_MONTHS} months; counting source commits needs --source`,
    );
  },
  rules: [untouchedReference],
  conclude({ inputs, target }) {
    const uncounted = inputs.filter((input) => input.activity.length === 0).length;
    const isShallow = target.options.clones?.some((clone) => clone.isShallow);
    return {
      summary:
        `${plural(inputs.length, "reference")} unchanged for ${MIN_MONTHS} months` +
        (uncounted > 0 ? `, ${uncounted} with no clone of their source` : "") +
        (isShallow ? "; a shallow clone may hide commits" : ""),
      metrics: { old: inputs.length, uncounted },
    };
  },
});
