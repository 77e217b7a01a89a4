import { groupBy, maskSecrets, type Section } from "@audit/core";
import { wordsOf } from "@audit/trace";
import { lowestTierOf, type SectionTier } from "../gate/tiers.ts";
import type { ProjectDraft } from "../project/draft.ts";
import { phaseSectionOf } from "./steps.ts";

const GAP =
  /\bGAP\b|\b(?:remains? (?:unknown|unclear|open)|no data|could not (?:be )?(?:find|found|verif|confirm|answer)|unanswered|open question)/;
const GAP_HEADING = /\b(?:gaps?|open questions|limitations|unknowns)\b/i;
const MOST_CHARACTERS = 200;

function openGaps(draft: ProjectDraft): string[] {
  const own = draft.trace.claims
    .filter(
      ({ statement }) =>
        GAP_HEADING.test(statement.section) ||
        GAP.test(draft.document.text.slice(Math.max(statement.block.start, statement.start - 8), statement.end + 6)),
    )
    .map(({ statement }) => wordsOf(statement, MOST_CHARACTERS));
  const recorded = draft.phase === null ? undefined : phaseSectionOf(draft.project.read("gaps.md"), draft.phase);
  const open = (recorded?.split(/[\r\n]+/) ?? []).filter(
    (line) => /\b(?:gaps?|missing|partial|unanswered|open)\b/i.test(line) && !/^#|\bnone\b/i.test(line),
  );
  return [...own, ...open.map((line) => `${line.replace(/^[\s*-]+|\*\*/g, "")} (gaps.md)`)];
}

/** What the output established, in its own words, and then a model's `reading` of it. */
export function debriefOf(
  draft: ProjectDraft,
  tiers: readonly SectionTier[],
  reading: readonly string[] = [],
): Section {
  const traced = draft.claims.filter(({ status }) => status === "traced");
  const findings = [...groupBy(traced, ({ statement }) => statement.section)].flatMap(([section, claims]) => [
    `  ${section || "(top)"}`,
    ...claims.map(({ statement }) => `  - ${wordsOf(statement, MOST_CHARACTERS)}`),
  ]);
  const lowest = lowestTierOf(tiers);
  const weakest = tiers
    .filter(({ tier }) => tier === lowest)
    .map(({ section, tier, rationale }) => `  - ${section}: ${tier} (${rationale})`);
  const part = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none.`];
  const lines = [
    ...part("Traced findings", findings),
    ...part("Weakest sections", weakest),
    ...part(
      "Open gaps",
      openGaps(draft).map((gap) => `  - ${gap}`),
    ),
    ...reading,
  ];
  return { title: "Debrief", lines: lines.map(maskSecrets) };
}
