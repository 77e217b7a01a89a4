import { code, groupBy, isoDay, paths } from "@audit/core";
import type { Claim, JudgedClaim } from "./claim.ts";
import { isSaidToBeGone } from "./cues.ts";
import { staleRule } from "./stale-rule.ts";

/** Files that were copied or restored together differ by less than this, in no meaningful order. */
const SAME_TIME_MS = 60_000;

const topicOf = ({ kind, subject }: Claim): string => `${kind} ${paths.normalize(subject).replace(/\(.*\)$/, "")}`;

/** Calls a claim stale when the repository could not decide it and a newer document says that its subject was removed. */
export async function supersede(
  judged: readonly JudgedClaim[],
  dateOf: (claim: Claim) => Promise<Date | undefined>,
): Promise<JudgedClaim[]> {
  const undecided = judged.flatMap((entry) => ("because" in entry ? entry.claim : []));
  const removals = groupBy(
    undecided.filter(({ statement, at }) => isSaidToBeGone(statement, at)),
    topicOf,
  );
  return Promise.all(
    judged.map(async (entry): Promise<JudgedClaim> => {
      const { claim } = entry;
      const isOpen = "because" in entry && (entry.because === "never-there" || entry.because === "no-history");
      const others = (isOpen && removals.get(topicOf(claim))?.filter(({ page }) => page !== claim.page)) || [];
      for (const removal of isSaidToBeGone(claim.statement, claim.at) ? [] : others) {
        const [written, date] = await Promise.all([dateOf(claim), dateOf(removal)]);
        if (!written || !date || date.getTime() - written.getTime() < SAME_TIME_MS) continue;
        const { source, start } = removal.at;
        const ref = `${paths.basename(source.path)}:${source.position(start).line}`;
        return {
          claim,
          verdict: "STALE",
          defect: "superseded-claim",
          reason: `A newer memory says that ${code(claim.subject)} was removed`,
          fact: topicOf(claim),
          confidence: "likely",
          hasResolved: false,
          evidence: [
            { kind: "memory", ref, note: `${isoDay(date)}: ${source.slice(removal.statement).slice(0, 200)}` },
          ],
        };
      }
      return entry;
    }),
  );
}

export const supersededClaim = staleRule({
  id: "superseded-claim",
  severity: "medium",
  confidence: "likely",
  why: "Two memories disagree, and an agent may recall only the older one.",
  offWhen: "The newer memory is about something else of the same name.",
  help: "Remove the statement, or correct the newer memory.",
  example: {
    bad: [{ "old.md": "Jobs start in `runQueue()`.\n" }, { "new.md": "We removed `runQueue()`.\n" }],
    good: [{ "new.md": "We removed `runQueue()`.\n" }],
    needs: "audit memory on the folder",
  },
});
