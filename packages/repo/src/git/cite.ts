import { type Evidence, isoDay } from "@audit/core";
import type { Commit } from "./backend.ts";

/** A commit as the evidence of a finding, with what it did. */
export function citeCommit({ id, date, subject }: Commit, what?: string): Evidence {
  const which = /^0+$/.test(id) ? subject : `${isoDay(date)}, "${subject}"`;
  return { kind: "commit", ref: id.slice(0, 7), note: what ? `${what} (${which})` : which };
}
