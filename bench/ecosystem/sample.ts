import { createHash } from "node:crypto";
import { keyOf } from "./data.ts";
import type { Found } from "./survey.ts";

export interface Draw {
  seed: string;
  size: number;
  perRepository: number;
}

/** Ranks findings by a seeded hash, so that mending one rule leaves the rest of a sample in place. */
export function drawSample(findings: Found[], { seed, size, perRepository }: Draw): Found[] {
  const ranked = findings
    .map((finding) => {
      const rank = createHash("sha256")
        .update(`${seed} ${keyOf(finding)}`)
        .digest();
      return { finding, rank };
    })
    .sort((a, b) => a.rank.compare(b.rank));
  const taken = new Map<string, number>();
  const drawn = new Set<Found>();
  for (const { finding } of ranked) {
    if (drawn.size === size) break;
    const count = taken.get(finding.repository) ?? 0;
    if (count === perRepository) continue;
    taken.set(finding.repository, count + 1);
    drawn.add(finding);
  }
  return findings.filter((finding) => drawn.has(finding));
}

/** Labels to fill in. They hold no text from the repositories. */
export function blankLabels(sample: Found[], draw: Draw): string {
  const labels = sample.map(({ repository, fingerprint, rule, severity, file, line }) => {
    return { repository, fingerprint, rule, severity, file, line, label: "", reason: "" };
  });
  return `${JSON.stringify({ labelling: "model-labelled", ...draw, labels }, null, 2)}\n`;
}
