import { InputError, type JsonDocument, parseDate, paths } from "@audit/core";
import * as z from "zod";
import type { Contextualizer } from "./contextualizer.ts";
import { isInScope, readSources, type Source } from "./sources.ts";

export interface ReviewState {
  /** Where `review-state.json` is, or would be. */
  path: string;
  file: JsonDocument | undefined;
  /** `undefined` when there is no file, or its state is not one that we know. */
  state: "reviewed" | "provisional" | "stale" | undefined;
  reviewedAt: { written: string; date: Date } | undefined;
  /** The in-scope source that a refresh saw last. */
  latest: { source: Source; written: string; date: Date | undefined };
}

const STATES = ["reviewed", "provisional", "stale"] as const;
const stateSchema = z.object({ review_state: z.unknown().optional(), reviewed_at: z.string().nullish() });

function probeOf(source: Source): ReviewState["latest"] {
  const written = source.lifecycle?.last_checked ?? "";
  const date = parseDate(written);
  if (written && !date) throw new InputError(source.lastCheckedAt(), `last_checked "${written}" is not an ISO date`);
  return { source, written, date };
}

function signOffIn(file: JsonDocument | undefined): Pick<ReviewState, "state" | "reviewedAt"> {
  const { review_state, reviewed_at } = file?.read(stateSchema) ?? {};
  const state = STATES.find((known) => known === review_state);
  if (!file || !state || state === "stale") return { state, reviewedAt: undefined };
  const date = parseDate(reviewed_at ?? "");
  if (!reviewed_at || !date) throw new InputError(file.at(["reviewed_at"]), "reviewed_at is not an ISO date");
  return { state, reviewedAt: { written: reviewed_at, date } };
}

/** The last sign-off and the last probe of a source. `undefined` before any probe; an InputError for a malformed file. */
export function reviewStateOf(contextualizer: Contextualizer): ReviewState | undefined {
  const sources = readSources(contextualizer.research("source-paths.json"));
  const file = contextualizer.research("review-state.json");
  const signOff = signOffIn(file);
  const probes = sources.filter((source) => isInScope(source) && source.lifecycle?.last_checked_sha).map(probeOf);
  const [latest] = probes.sort((a, b) => (b.date?.getTime() ?? 0) - (a.date?.getTime() ?? 0));
  return latest && { path: paths.join(contextualizer.folder, "research/review-state.json"), file, ...signOff, latest };
}
