import type { Gap } from "@audit/core";
import type { CitedDocument } from "./citations.ts";
import type { Verification } from "./verify.ts";

type Reason = Exclude<Extract<Verification, { status: "unverified" }>["reason"], "template">;

const WORDING: Record<Reason, Pick<Gap, "reason" | "remedy">> = {
  "no clone": {
    reason: "Some permalinks lead into a repository of which there is no clone",
    remedy: "Clone it, and name the clone with --source.",
  },
  "commit not in the clone": {
    reason: "Some permalinks pin a commit that the clone lacks",
    remedy: "Fetch that commit; in a shallow clone, run `git fetch --unshallow`.",
  },
  "file not in the clone": {
    reason: "Some permalinks cite a file whose content the partial clone lacks",
    remedy: "Use a clone that was made without --filter.",
  },
};

/** The permalinks that went unverified for one of these reasons. */
export function permalinkGaps(documents: readonly CitedDocument[], reasons: readonly Reason[]): Gap[] {
  return reasons.flatMap((reason) => {
    const places = documents.flatMap(({ document, citations }) =>
      citations
        .filter(({ verification }) => verification.status === "unverified" && verification.reason === reason)
        .map(({ link }) => ({ at: document.at(link), subject: document.slice(link) })),
    );
    return places.length > 0 ? { ...WORDING[reason], places } : [];
  });
}
