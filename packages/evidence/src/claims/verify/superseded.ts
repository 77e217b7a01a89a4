import { code, groupBy, isoDay, paths } from "@audit/core";
import type { Claim } from "../claim.ts";
import { type JudgedClaim, stale } from "../judgement.ts";

/** Files that were copied or restored together differ by less than this, in no meaningful order. */
const SAME_TIME_MS = 60_000;

/** What a claim is about, the same for each way of writing it. */
export function topicOf(claim: Claim): string {
  if (claim.kind === "path") return `path ${paths.normalize(claim.path)}`;
  if (claim.kind === "symbol") return `symbol ${claim.names.join(".")}`;
  if (claim.kind === "script") return `${claim.runner} ${claim.scope} ${claim.name}`;
  return `${claim.kind} ${"path" in claim ? claim.path : ""} ${"of" in claim ? claim.of : ""} ${claim.subject}`;
}

/** Calls a claim stale when the repository could not decide it and a newer document says that its subject was removed. */
export async function supersede(
  judged: readonly JudgedClaim[],
  mentions: readonly Claim[],
  dateOf: (claim: Claim) => Promise<Date | undefined>,
): Promise<JudgedClaim[]> {
  const removals = groupBy(
    mentions.filter(({ stance }) => stance === "removed"),
    topicOf,
  );
  return Promise.all(
    judged.map(async (entry) => {
      const { claim } = entry;
      const others = removals.get(topicOf(claim))?.filter(({ at }) => at.source !== claim.at.source) ?? [];
      if (entry.verdict !== "NOT-CHECKABLE" || entry.isOutOfSight || others.length === 0) return entry;
      const written = await dateOf(claim);
      for (const removal of others) {
        const date = await dateOf(removal);
        if (!written || !date || date.getTime() - written.getTime() < SAME_TIME_MS) continue;
        const { source, start } = removal.at;
        const ref = `${paths.basename(source.path)}:${source.position(start).line}`;
        const proof = stale({
          defect: "superseded-claim",
          reason: `A newer memory says that ${code(claim.subject)} was removed`,
          fact: topicOf(claim),
          confidence: "likely",
          evidence: [
            { kind: "memory", ref, note: `${isoDay(date)}: ${source.slice(removal.statement).slice(0, 200)}` },
          ],
        });
        return { ...proof, claim };
      }
      return entry;
    }),
  );
}
