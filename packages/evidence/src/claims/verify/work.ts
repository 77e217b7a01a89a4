// Commits, branches and merges, as far as the clone knows them.
import { code } from "@audit/core";
import type { Commit } from "@audit/repo";
import type { ClaimOf } from "../claim.ts";
import { commitEvidence, confirmed, type Judgement, NO_HISTORY, notCheckable, shortId, stale } from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";

function revertOf(commit: Commit, commits: readonly Commit[]): Commit | undefined {
  const later = commits.slice(0, commits.indexOf(commit));
  const revert = later.findLast(
    ({ subject, changes }) =>
      /^revert\b/i.test(subject) &&
      (subject.includes(shortId(commit)) ||
        // Subjects repeat, so the revert must touch one of the same files.
        (subject.startsWith(`Revert "${commit.subject}"`) &&
          changes.some(({ path }) => commit.changes.some((change) => change.path === path)))),
  );
  const comebacks = [commit.subject, `Reapply "${commit.subject}"`, `Revert "${revert?.subject}"`];
  const isBack = revert && later.slice(0, later.indexOf(revert)).some(({ subject }) => comebacks.includes(subject));
  return isBack ? undefined : revert;
}

export async function verifyCommit(claim: ClaimOf<"commit">, inquiry: Inquiry): Promise<Judgement> {
  const hindsight = await inquiry.hindsight(claim);
  if (!hindsight) return NO_HISTORY;
  const { past, moment } = hindsight;
  const commit = past.log.commits.find(({ id }) => id.startsWith(claim.id));
  if (!commit) return notCheckable("it is not in the history of HEAD, which a squash or a rebase would explain");
  const revert = revertOf(commit, past.log.commits);
  if (!revert || !past.isAfter(revert, moment)) return confirmed(`it is in the history of HEAD: ${commit.subject}`);
  return stale({
    defect: "reverted-commit",
    reason: `Commit ${code(claim.id)} was reverted`,
    fact: commit.id,
    confidence: "likely",
    evidence: [commitEvidence(revert, "reverted it")],
  });
}

export async function verifyBranch(claim: ClaimOf<"branch">, inquiry: Inquiry): Promise<Judgement> {
  const { name, isCalledUnmerged } = claim;
  const history = await inquiry.codebase.history();
  if ("unavailable" in history) return NO_HISTORY;
  const tips = [...(await history.refs())]
    .filter(([ref]) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "") === name)
    .map(([, id]) => id);
  const hindsight = isCalledUnmerged ? await inquiry.hindsight(claim) : undefined;
  const merge = hindsight?.past.log.commits.find(({ subject }) => {
    const merged =
      /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|branch '([^']+)'|remote-tracking branch '[^/']+\/([^']+)')/.exec(
        subject,
      );
    return merged?.slice(1).join("") === name;
  });
  const hasUnmergedWork = tips.some((tip) => !hindsight?.past.log.commit(tip));
  if (merge && hindsight?.past.isAfter(merge, hindsight.moment) && !hasUnmergedWork) {
    return stale({
      defect: "outdated-status",
      reason: `The branch ${code(name)} is called unmerged, but has been merged`,
      fact: name,
      confidence: "certain",
      evidence: [commitEvidence(merge, "merged it")],
    });
  }
  return tips.length > 0
    ? confirmed("the branch exists")
    : notCheckable("the clone has no such branch, which routine cleanup would explain");
}

/** The merge or squash commit of a pull request. */
export async function mergeOf(number: number, inquiry: Inquiry): Promise<Commit | undefined> {
  const past = await inquiry.codebase.past();
  return past?.log.commits.findLast(
    ({ subject }) => subject.startsWith(`Merge pull request #${number} `) || subject.endsWith(`(#${number})`),
  );
}
