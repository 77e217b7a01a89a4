// One thing to mend is one finding, however many files show it.
import { type Finding, groupBy, isAtLeast, paths, type Related, type Report } from "@audit/core";
import { isExempt, without } from "./narrow.ts";

interface Sameness {
  keyOf(finding: Finding): string | undefined;
  fewest: number;
  note: string;
}

/** What differs between the copies of a skill's page, an agent or a command. */
const HOME = /^(?:.*\/)?(?:skills\/(?=[^/]+\/)|agents\/|commands\/)/;

/** A skill or a `CLAUDE.md` is often kept once for each host, or copied into several plugins. */
const copies: Sameness = {
  keyOf({ rule, file, subject, excerpt = "", column }) {
    if (!file.endsWith(".md") || !/\w/.test(excerpt)) return undefined;
    const own = file.replace(HOME, "").replace(/(?<![^/])(?:AGENTS|GEMINI)\.md$/, "CLAUDE.md");
    // The defect is the script's, whichever of the skill's pages runs it.
    if (rule === "script-not-executable") return [rule, own.split("/")[0], paths.normalize(subject)].join("\0");
    return [rule, own, subject, column, excerpt].join("\0");
  },
  fewest: 2,
  note: "the same defect",
};

/** One commit left several pages with the name of a component or server that is gone. */
const aftermath: Sameness = {
  keyOf: ({ rule, message, evidence: [proof] }) =>
    proof && /^missing-(?:skill|agent|mcp-server)$/.test(rule) ? [rule, proof.ref, message].join("\0") : undefined,
  fewest: 2,
  note: "stale since the same commit",
};

/** What these find in one file of a folder, they often find in all: it is how the author works, and one decision. */
const HABITS = ["incomplete-agent", "ignored-agent-key", "missing-description", "unreadable-file"];

const habit: Sameness = {
  keyOf({ rule, file, message }) {
    if (!HABITS.includes(rule) || (rule === "unreadable-file" && !message.includes("symbolic link"))) return undefined;
    const folder = paths.dirname(file.replace(/\/SKILL\.md$/, ""));
    return [rule, folder, rule === "ignored-agent-key" ? message : ""].join("\0");
  },
  fewest: 3,
  note: "the same kind of defect",
};

/** The original is likelier to lie near the top, and outside a host's folder. */
const distanceOf = ({ file }: Finding): number => file.split("/").length + Number(file.startsWith("."));

/** The worst stands for the rest, so that folding changes no exit code. */
function leadOf(findings: readonly Finding[]): Finding {
  return findings.reduce((best, next) => {
    if (next.severity !== best.severity) return isAtLeast(next.severity, best.severity) ? next : best;
    return distanceOf(next) < distanceOf(best) ? next : best;
  });
}

function placesOf({ file, line, column, endLine, endColumn, related }: Finding, note: string): Related[] {
  return [{ file, line, column, endLine, endColumn, note }, ...related];
}

function fold(findings: readonly Finding[], { keyOf, fewest, note }: Sameness): Map<Finding, Related[] | "folded"> {
  const outcome = new Map<Finding, Related[] | "folded">();
  for (const [key, same] of groupBy(findings, keyOf)) {
    if (key === undefined || same.length < fewest) continue;
    const lead = leadOf(same);
    const repeats = same.filter(({ file }) => file !== lead.file);
    for (const repeat of repeats) outcome.set(repeat, "folded");
    outcome.set(
      lead,
      repeats.flatMap((repeat) => placesOf(repeat, note)),
    );
  }
  return outcome;
}

/** Keeps one finding for each defect that several files share, with the others as its related places. */
export function withRepeatsFolded(report: Report): Report {
  // Each finding that is left, as it is now shown.
  const shown = new Map(report.findings.map((finding) => [finding, finding]));
  for (const sameness of [copies, aftermath, habit]) {
    const outcome = fold(
      [...shown.values()].filter((finding) => !isExempt(finding)),
      sameness,
    );
    for (const [original, finding] of shown) {
      const places = outcome.get(finding);
      if (places === "folded") shown.delete(original);
      else if (places) shown.set(original, { ...finding, related: [...finding.related, ...places] });
    }
  }
  const folded = report.findings.length - shown.size;
  if (folded === 0) return report;

  const rest = without(report, (finding) => !shown.has(finding), "repeated");
  return { ...rest, findings: [...shown.values()], hidden: { ...report.hidden, copies: folded } };
}
