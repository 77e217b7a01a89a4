import type { Evidence } from "@audit/core";
import type { GitHubCli } from "@audit/net";
import { repositoryKey } from "@audit/permalink";
import type { ClaimOf, ForgeState } from "../claim.ts";
import { commitEvidence, confirmed, type Judgement, notCheckable, shortId, stale } from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";
import { mergeOf } from "./work.ts";

type PullRequestClaim = ClaimOf<"pull-request">;

export interface ForgeAccess {
  /** The installed `gh`, if there is one. */
  gh?: GitHubCli | undefined;
  /** Allows it to be run. */
  online?: boolean | undefined;
}

function outdated({ subject, number, state }: PullRequestClaim, actual: string, evidence: Evidence): Judgement {
  const reason = `${subject} is called ${state}, but is ${actual}`;
  return stale({ defect: "outdated-status", reason, fact: `#${number}`, confidence: "certain", evidence: [evidence] });
}

async function gitHubRemotes(inquiry: Inquiry | undefined): Promise<string[]> {
  const history = await inquiry?.codebase.history();
  const keys = history && "remotes" in history ? (await history.remotes()).map(repositoryKey) : [];
  return [...new Set(keys.flatMap((key) => (key?.startsWith("github.com/") ? key.slice("github.com/".length) : [])))];
}

const contradicts = (said: ForgeState | undefined, actual: ForgeState): boolean =>
  said !== undefined && said !== actual && !(said === "closed" && actual === "merged");

export async function verifyPullRequest(
  claim: PullRequestClaim,
  inquiry: Inquiry | undefined,
  { gh, online }: ForgeAccess,
): Promise<Judgement> {
  const remotes = await gitHubRemotes(inquiry);
  const isOwn = !claim.repository || remotes.includes(claim.repository.toLowerCase());
  // A subject that ends in an issue's number only refers to the issue.
  const merge = inquiry && isOwn && !/issue/i.test(claim.subject) ? await mergeOf(claim.number, inquiry) : undefined;
  if (merge)
    return claim.state === "open"
      ? outdated(claim, "merged", commitEvidence(merge, "merged it"))
      : confirmed(`${shortId(merge)} merged it`);

  // Numbers repeat between a fork and its upstream, so two remotes leave the question open.
  const repository = claim.repository ?? (remotes.length === 1 ? remotes[0] : undefined);
  if (!repository) return notCheckable("it is not known which GitHub repository it belongs to");
  if (!gh) return { verdict: "NEEDS-gh", reason: "gh is not installed" };
  if (!online) return { verdict: "NOT-ATTEMPTED", reason: "gh runs only under --online" };

  const answer = await gh.stateOf(repository, claim.number);
  if ("error" in answer)
    return answer.isMissing
      ? notCheckable(`GitHub does not know it: ${answer.error}`)
      : { verdict: "NEEDS-gh", reason: answer.error };
  const { state, kind } = answer;
  const isFixedIssue = kind === "issue" && claim.state === "merged" && state === "closed";
  if (isFixedIssue || !contradicts(claim.state, state)) return confirmed(`GitHub has it as ${state}`);
  return outdated(claim, state, {
    kind: "github",
    ref: `${repository}#${claim.number}`,
    note: `the ${kind} is ${state}`,
  });
}
