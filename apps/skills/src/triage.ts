import { type Finding, groupBy, type Prompter, plural, Refusal } from "@audit/core";
import { ABORT } from "@audit/skillset";
import { byUrgency, tierOf } from "./report/tiers.ts";

export interface Triaged {
  dropped: Finding[];
  /** Fingerprints of the findings whose question was answered by keeping them. */
  clarified: Set<string>;
}

const MENUS = [
  { title: "Tier 1 — Critical & High", tiers: ["Critical", "High"] },
  { title: "Tier 2 — Medium & Low", tiers: ["Medium", "Low"] },
  { title: "Tier 3 — Speculative", tiers: ["Speculative"] },
];

const ABORT_CHOICE = { value: "abort", label: "quit    Abort the audit, keeping no decision" } as const;

function describe({ file, line, check, severity, message, help }: Finding): string {
  return `${file}:${line}   ${check}   ${severity}\n${message}\nRecommendation: ${help}`;
}

/** Asks the findings' own questions, then goes through the tiers. Throws a Refusal when the user aborts. */
export async function triage(findings: readonly Finding[], prompter: Prompter): Promise<Triaged> {
  const result: Triaged = { dropped: [], clarified: new Set() };
  const ranked = findings.toSorted(byUrgency);
  const questions = ranked.filter(({ clarify }) => clarify);
  for (const [index, finding] of questions.entries()) {
    const answer = await prompter.choose(
      `Needs clarification: finding ${index + 1} of ${questions.length} — ${describe(finding)}\n${finding.clarify}`,
      [
        { value: "apply", label: "apply   Keep this finding" },
        { value: "drop", label: "drop    Drop it, in later runs too" },
        { value: "defer", label: "later   Defer: report it with its question" },
        ABORT_CHOICE,
      ],
      "defer",
    );
    if (answer === "abort") throw new Refusal(ABORT.user);
    if (answer === "drop") result.dropped.push(finding);
    if (answer === "apply") result.clarified.add(finding.fingerprint);
  }

  const open = ranked.filter(({ clarify, fingerprint }) => !clarify || result.clarified.has(fingerprint));
  for (const { title, tiers } of MENUS) {
    const tier = open.filter((finding) => tiers.includes(tierOf(finding)));
    if (tier.length > 0) result.dropped.push(...(await droppedFrom(tier, title, prompter)));
  }
  return result;
}

async function droppedFrom(tier: Finding[], title: string, prompter: Prompter): Promise<Finding[]> {
  const counts = (key: "severity" | "check"): [string, number][] =>
    [...groupBy(tier, (finding) => finding[key])].map(([name, { length }]) => [name, length]);
  const answer = await prompter.choose(
    [
      `${title} (${plural(tier.length, "finding")})`,
      counts("severity")
        .map(([name, count]) => `${count} ${name}`)
        .join(" | "),
      `Dimensions: ${counts("check")
        .map(([name, count]) => `${name} (${count})`)
        .join(", ")}`,
    ].join("\n"),
    [
      { value: "approve", label: "all     Approve all" },
      { value: "review", label: "review  Review individually" },
      { value: "skip", label: "skip    Skip tier: drop all of them, in later runs too" },
      ABORT_CHOICE,
    ],
    "approve",
  );
  if (answer === "abort") throw new Refusal(ABORT.user);
  if (answer !== "review") return answer === "skip" ? tier : [];

  const dropped: Finding[] = [];
  for (const finding of tier) {
    const choices = [
      { value: "keep", label: "keep" },
      { value: "drop", label: "drop" },
    ];
    if ((await prompter.choose(describe(finding), choices, "keep")) === "drop") dropped.push(finding);
  }
  return dropped;
}
