import { defineCheck, InputError, type JsonDocument, notApplicable, parseDate, paths } from "@audit/core";
import * as z from "zod";
import type { Contextualizer } from "../contextualizer.ts";
import { type Review, reviewStateStale } from "../rules/review-state-stale.ts";
import { isInScope, readSources, type Source } from "../sources.ts";

const STATES = ["reviewed", "provisional", "stale"] as const;
const stateSchema = z.object({ review_state: z.unknown().optional(), reviewed_at: z.string().nullish() });

function probeOf(source: Source): Review["latest"] {
  const written = source.lifecycle?.last_checked ?? "";
  const date = parseDate(written);
  if (written && !date) throw new InputError(source.lastCheckedAt(), `last_checked "${written}" is not an ISO date`);
  return { source, written, date };
}

function signOffIn(file: JsonDocument | undefined): Pick<Review, "state" | "reviewedAt"> {
  const { review_state, reviewed_at } = file?.read(stateSchema) ?? {};
  const state = STATES.find((known) => known === review_state);
  if (!file || !state || state === "stale") return { state, reviewedAt: undefined };
  const date = parseDate(reviewed_at ?? "");
  if (!reviewed_at || !date) throw new InputError(file.at(["reviewed_at"]), "reviewed_at is not an ISO date");
  return { state, reviewedAt: { written: reviewed_at, date } };
}

export const review = defineCheck({
  id: "review-state-stale",
  title: "Review-state staleness",
  gather(contextualizer: Contextualizer) {
    const sources = readSources(contextualizer.research("source-paths.json"));
    const file = contextualizer.research("review-state.json");
    const signOff = signOffIn(file);
    const probes = sources.filter((source) => isInScope(source) && source.lifecycle?.last_checked_sha).map(probeOf);
    const [latest] = probes.sort((a, b) => (b.date?.getTime() ?? 0) - (a.date?.getTime() ?? 0));
    if (!latest) return notApplicable("no in-scope git-managed source has been probed yet.");
    return [{ path: paths.join(contextualizer.folder, "research/review-state.json"), file, ...signOff, latest }];
  },
  rules: [reviewStateStale],
  conclude({ inputs: [input], findings: [finding] }) {
    if (finding) return { status: "warn", summary: `${finding.message}. ${finding.help}` };
    if (input?.state === "stale") return { summary: "already flagged stale; a new review clears the flag" };
    return { summary: input?.reviewedAt ? `reviewed_at ${input.reviewedAt.written}` : "no review is recorded" };
  },
});
