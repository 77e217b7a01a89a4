import { type Evidence, isoDay } from "@audit/core";
import type { Commit } from "./backend.ts";

/** A commit as the evidence of a finding. */
export function citeCommit({ id, date, subject }: Commit): Evidence {
  return { kind: "commit", ref: id.slice(0, 7), note: `${isoDay(date)}, ${subject}` };
}
