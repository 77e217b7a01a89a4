import type { Commit, Step, Timeline, Tree } from "@audit/repo";
import type { Claim } from "./claim.ts";
import type { Absent, Scope } from "./kind.ts";

/** Most losses are recent. Each round asks git once, and is this many times as long as the one before. */
const GROWTH = 4;

/**
 * The newest commit before which a mention resolved, and after which it did not. With `onlySinceWritten`, the commits
 * before the text had the mention are not read.
 */
export async function lastLoss(
  claim: Claim,
  { since }: Absent,
  scope: Scope,
  timeline: Timeline,
  onlySinceWritten: boolean,
): Promise<Step | undefined> {
  if (since) return { commit: since, changes: [], before: scope.workTree, after: scope.workTree, alsoBefore: [] };
  const { prover, mention } = claim;
  const statusIn = async (tree: Tree): Promise<string> => (await prover.resolve(mention.key, tree, scope)).status;
  // What one of its parents already lacked, a merge did not remove.
  const isLoss = async ({ before, after, alsoBefore }: Step): Promise<boolean> => {
    for (const tree of [before, ...alsoBefore]) if ((await statusIn(tree)) !== "found") return false;
    return (await statusIn(after)) !== "found";
  };

  async function lossIn(files: readonly string[]): Promise<Step | undefined> {
    const steps = timeline.rewind(files, isWanted);
    for (let size = GROWTH; ; size *= GROWTH) {
      const round: Step[] = [];
      for (let next = steps.next(); !next.done; next = steps.next()) if (round.push(next.value) >= size) break;
      const blobs = prover.readsFiles ? round.flatMap(({ changes }) => changes.map(({ before }) => before)) : [];
      await Promise.all(blobs.map((blob) => timeline.text(blob)));
      for (const step of round) if (await isLoss(step)) return step;
      if (round.length < size) return undefined;
    }
  }

  const groups = (await prover.dependsOn?.(mention.key, timeline, scope)) ?? [];
  const isWanted = onlySinceWritten && groups.length > 0 ? await isLaterThanText(scope, timeline) : undefined;
  const losses = (await Promise.all(groups.map(lossIn))).filter((loss) => loss !== undefined);
  return losses.sort((a, b) => b.commit.date.getTime() - a.commit.date.getTime())[0];
}

async function isLaterThanText(scope: Scope, timeline: Timeline): Promise<(commit: Commit) => boolean> {
  const moment = await scope.whenWritten(timeline);
  const { written } = scope.page;
  return (commit) => timeline.isAfter(commit, moment) || (written !== undefined && written < commit.date);
}
