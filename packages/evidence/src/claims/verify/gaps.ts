import type { Gap } from "@audit/core";
import type { Claim } from "../claim.ts";
import type { JudgedClaim } from "../judgement.ts";
import type { Inquiry } from "./inquiry.ts";

const NAMING: readonly Claim["kind"][] = ["path", "symbol", "constant", "script"];

const leadsToNothing = (entry: JudgedClaim): boolean =>
  entry.verdict === "NOT-CHECKABLE" &&
  !entry.isOutOfSight &&
  !entry.suspicion &&
  NAMING.includes(entry.claim.kind) &&
  (!entry.claim.isTentative || "inTree" in entry.claim);

/** The claims that name something which is not there, and that only missing history could prove stale. */
export async function gapsIn(judged: readonly JudgedClaim[], inquiry: Inquiry | undefined): Promise<Gap[]> {
  const open = judged.filter(leadsToNothing).map(({ claim }) => claim);
  const gap = (cause: string, remedy: string, claims = open): Gap[] =>
    claims.length > 0
      ? [{ reason: `Mentions of what is not in the code were not judged: ${cause}`, remedy, places: claims }]
      : [];
  if (open.length === 0) return [];
  if (!inquiry) return gap("no repository is known", "Name it with --repo.");

  const history = await inquiry.codebase.history();
  if ("unavailable" in history) return gap(history.unavailable, history.remedy);
  if (!history.head) return gap("the repository has no commits", "Check them by hand.");
  if (history.isShallow)
    return gap("the clone is shallow", "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.");
  if (history.missingBlobs > 0)
    return gap("the clone lacks old versions of files", "Audit a clone that was made without `--filter`.");
  const dated = await Promise.all(open.map((claim) => inquiry.hindsight(claim)));
  return gap(
    "the history begins with them, as it does after a squash",
    "Check them by hand, or audit a clone that has the earlier history.",
    open.filter((_, index) => dated[index]?.moment.parents.length === 0),
  );
}
