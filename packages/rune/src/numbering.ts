import type { Finding } from "@audit/core";
import { DIMENSIONS } from "@audit/plugins";

export interface Numbered {
  finding: Finding;
  /** Such as `SA-HK-003`. Numbers restart in each run; the fingerprint is what lasts. */
  id: string;
}

export function numbered(findings: readonly Finding[]): Numbered[] {
  const counts = new Map<string, number>();
  return findings
    .filter(({ confidence }) => confidence !== "speculative")
    .map((finding) => {
      const prefix = DIMENSIONS.find(({ id }) => id === finding.check)?.prefix ?? "SA-FILE";
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
      return { finding, id: `${prefix}-${String(counts.get(prefix)).padStart(3, "0")}` };
    });
}
