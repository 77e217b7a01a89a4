import { defineRule, type Fix, printJson } from "@audit/core";
import type { ReviewState } from "../review-state.ts";
import { shopContext } from "./examples.ts";

const reviewedOn = (day: string) =>
  shopContext({
    "research/review-state.json": `{ "schema_version": 1, "review_state": "reviewed", "reviewed_at": "${day}T14:00:00Z" }\n`,
    "research/source-paths.json": `{ "sources": [{
  "id": "shop", "kind": "git-managed", "status": "confirmed", "url": "https://github.com/example/shop",
  "lifecycle": { "state": "reachable", "last_checked": "2026-05-15", "last_checked_sha": "def5678" }
}] }\n`,
  });

export const reviewStateStale = defineRule<ReviewState>({
  id: "review-state-stale",
  aliases: ["check-6"],
  severity: "medium",
  confidence: "certain",
  why: "The contextualizer claims a sign-off that is older than the last look at its sources.",
  offWhen: "Nobody relies on the review state.",
  example: { bad: reviewedOn("2026-04-02"), good: reviewedOn("2026-06-02") },

  *check(review) {
    const { file, state, reviewedAt, latest } = review;
    const isOutdated = reviewedAt && latest.date && latest.date > reviewedAt.date;
    if (state === "stale" || (state && !isOutdated)) return;

    const { id, lifecycle } = latest.source;
    const sha = `sha ${lifecycle?.last_checked_sha?.slice(0, 7)}`;
    const probe = latest.written
      ? `source ${id}'s last_checked is ${latest.written} (${sha})`
      : `source ${id} has been probed (${sha})`;
    const probedAt = latest.source.lastCheckedAt();
    yield {
      at: file?.at([state ? "reviewed_at" : "review_state"]) ?? probedAt,
      subject: reviewedAt?.written ?? "no review",
      message: `${state ? `reviewed_at ${reviewedAt?.written}` : "no review is recorded"}; ${probe}`,
      help: "Run REFRESH + apply or accept the staleness flag.",
      related: file ? [{ at: probedAt }] : [],
      fix: flagAsStale(review),
    };
  },
});

/** `reviewed_at` is never moved or made up: it is the record of a person's sign-off. */
function flagAsStale({ path, file, state }: ReviewState): Fix {
  const created = printJson({ schema_version: 1, review_state: "stale", reviewed_at: null });
  return {
    ...(file && !state
      ? {
          safety: "unsafe",
          warning: "The file's review_state is none that is known. Check that it can be overwritten.",
        }
      : { safety: "safe" }),
    title: 'Set review_state to "stale"',
    edits: [file ? file.set(["review_state"], "stale") : { kind: "create", file: path, text: created }],
  };
}
