import {
  cached,
  code,
  groupBy,
  InputError,
  isoSecond,
  maskSecrets,
  paths,
  plural,
  printJson,
  type Report,
  type Section,
  type SourceText,
} from "@audit/core";
import type { Ledger } from "@audit/ledger";
import {
  DIMENSIONS,
  isSelfReferential,
  type Mode,
  overallScore,
  PRIORITY,
  scoresOf,
  scoreTable,
  verdictIn,
} from "@audit/plugins";
import type { Workspace } from "@audit/repo";
import type { RunMetrics } from "@audit/runs";
import type { Numbered } from "../numbering.ts";
import type { Delta } from "./delta.ts";
import { fieldList, inline, sectionText } from "./markdown.ts";

const SCHEMA_VERSION = "1.0";
const NO_RUNS = { arc_id: null, agents: null, phases: null, convergence: null, hallucination: null, trends: null };

export type Grounded = Numbered & { verified: boolean };

export interface RecordedAudit {
  report: Report;
  findings: readonly Grounded[];
  mode: Mode;
  now: Date;
  verbose: boolean | undefined;
  ledger: Ledger;
  delta: Delta;
  runMetrics: RunMetrics | undefined;
  effectiveness: number | undefined;
  /** What the memory adds to the report. */
  sections: readonly Section[];
}

/** Reads each finding's place again, and checks that its quotation is within a line of it. */
export function ground(findings: readonly Numbered[], root: string, workspace: Workspace): Grounded[] {
  const sources = new Map<string, SourceText | undefined>();
  const isThere = ({ file, line, excerpt }: Numbered["finding"]): boolean => {
    const path = paths.resolve(root, file);
    if (excerpt === undefined) return workspace.kindOf(path) !== undefined;
    try {
      const source = cached(sources, path, () => workspace.readIfPresent(path));
      return [line, line - 1, line + 1].some(
        (near) => near > 0 && source && maskSecrets(source.lineText(near)).includes(excerpt),
      );
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return findings.map((numbered) => ({ ...numbered, verified: isThere(numbered.finding) }));
}

/** The files of a recorded audit, by name. */
export function runFolderFiles(audit: RecordedAudit): Record<string, string> {
  const { report, findings, mode, now, delta, runMetrics, effectiveness } = audit;
  const scores = scoresOf(report);
  const checks = report.audits.flatMap((result) => result.checks);
  const dimensionFiles = DIMENSIONS.flatMap(({ id }) => {
    const rows = checks.filter((check) => check.id === id);
    if (rows.length === 0) return [];
    const score = scores.dimensions[id] ?? null;
    const blocks = findings.filter(({ finding }) => finding.check === id).map(findingBlock);
    const tables = id === "necessity" ? report.audits.flatMap(({ sections }) => sections).filter(isNecessity) : [];
    const head = `Score: ${score ?? "N/A"} (${verdictIn(report, id)}). ${inline(rows.map(({ summary }) => summary).join("; "))}`;
    return [
      [`${id}-findings.md`, page([`# Findings: ${id}`, head, ...tables.map((table) => sectionText(table)), ...blocks])],
    ];
  });
  const changes = Object.entries(delta.scores).map(([id, { change }]) => [id, change]);
  return {
    "SELF-AUDIT-REPORT.md": reportPage(audit),
    ...Object.fromEntries(dimensionFiles),
    "findings.json": printJson({ schema_version: SCHEMA_VERSION, findings: findings.map(findingRecord) }),
    "metrics.json": printJson({
      ...{ schema_version: SCHEMA_VERSION, timestamp: isoSecond(now), mode },
      scores: { ...scores, verdict: verdictIn(report) },
      deltas: {
        scores: Object.fromEntries(changes),
        new: delta.new.length,
        resolved: delta.resolved.length,
        persistent: delta.persistent,
      },
      effectiveness_score: effectiveness ?? null,
      ...(runMetrics ?? NO_RUNS),
    }),
  };
}

export const page = (parts: readonly string[]): string => `${parts.join("\n\n")}\n`;

const isNecessity = ({ title }: Section): boolean => title === "Phase necessity";

function findingRecord({ id, finding, verified }: Grounded): Record<string, unknown> {
  const { fingerprint, rule, check, severity, message, file, line, excerpt, evidence, help, fix } = finding;
  const proof = evidence.map(({ kind, ref, note }) => `${kind} ${ref}${note ? `: ${note}` : ""}`);
  return {
    ...{ id, fingerprint, check: rule, dimension: check, severity: PRIORITY[severity], title: message, file, line },
    evidence: excerpt?.trim() || proof.join("; ") || null,
    expected: help,
    proposed_fix: fix?.title ?? null,
    verified,
    self_referential: isSelfReferential(finding),
  };
}

function findingBlock({ id, finding }: Grounded): string {
  const { severity, check, rule, message, file, line, excerpt, evidence, related, help, fix } = finding;
  const proof = evidence.map(({ kind, ref, note }) => `${kind} ${code(ref)}${note ? `: ${note}` : ""}`);
  const fields = fieldList({
    Severity: PRIORITY[severity],
    Dimension: check,
    Check: rule,
    File: code(`${file}:${line}`),
    Evidence: [...(excerpt?.trim() ? [code(excerpt.trim())] : []), ...proof].join("; ") || undefined,
    Related: related.map((other) => code(`${other.file}:${other.line}`)).join(", ") || undefined,
    Expected: help,
    "Proposed Fix": fix ? `${fix.title} (${fix.safety})` : "none that is mechanical",
    "Self-referential": String(isSelfReferential(finding)),
  });
  return `### ${id}: ${inline(message)}\n\n${fields}`;
}

function reportPage({ report, findings, mode, now, verbose, ledger, sections }: RecordedAudit): string {
  const at = (level: string): Grounded[] => findings.filter(({ finding }) => PRIORITY[finding.severity] === level);
  const blocks = (title: string, own: readonly Grounded[]): string[] => [
    `## ${title}`,
    ...(own.length > 0 ? own.map(findingBlock) : ["None."]),
  ];
  const brief = ({ id, finding }: Grounded): string =>
    `${id} ${code(`${finding.file}:${finding.line}`)}: ${finding.message}`;
  const unverified = findings.filter(({ verified }) => !verified);
  const recurring = findings.flatMap((grounded) => {
    const { recurrence = 0, firstSeen = "" } = ledger.findings[grounded.finding.fingerprint] ?? {};
    return recurrence > 1 ? [[String(recurrence), firstSeen.slice(0, 10), brief(grounded)]] : [];
  });
  const byRule = groupBy(["P1", "P2", "P3"].flatMap(at), ({ finding }) => `${finding.severity} ${finding.rule}`);
  const roadmap = Array.from(byRule.values(), (group) => {
    const { severity, rule, help } = group[0].finding;
    return [
      PRIORITY[severity],
      rule,
      String(group.length),
      String(group.filter(({ finding }) => finding.fix).length),
      help,
    ];
  });
  const ofRuns = report.audits
    .filter(({ checks }) => checks.some(({ id }) => id === "run-files"))
    .flatMap((audit) => audit.sections);
  const runtime = mode === "necessity" ? [] : ofRuns.filter((section) => !isNecessity(section));

  return page([
    "# Self-Audit Report",
    fieldList({
      Date: isoSecond(now),
      Mode: mode,
      "Overall score": overallScore(report),
    }),
    sectionText(scoreTable(report)),
    sectionText({
      title: "Grounding Verification",
      lines: [
        `${findings.length - unverified.length} of ${plural(findings.length, "finding")} were found again at their citation.`,
        ...unverified.map((grounded) => `Not found again: ${brief(grounded)}`),
      ],
    }),
    ...blocks("Critical Findings", at("P1")),
    ...blocks("Warnings", at("P2")),
    ...(verbose ? blocks("Info", at("P3")) : []),
    sectionText({
      title: "Self-Referential Findings",
      lines: findings.filter(({ finding }) => isSelfReferential(finding)).map(brief),
    }),
    sectionText({ title: "Recurrence Patterns", columns: ["Audits", "First seen", "Finding"], rows: recurring }),
    sectionText({
      title: "Improvement Roadmap",
      columns: ["Priority", "Check", "Findings", "With a fix", "First step"],
      rows: roadmap,
    }),
    ...(runtime.length > 0 ? ["## Runtime Analysis", ...runtime.map((section) => sectionText(section, 3))] : []),
    ...ofRuns.filter(isNecessity).map((section) => sectionText({ ...section, title: "Phase Necessity Analysis" })),
    ...sections.map((section) =>
      sectionText({ ...section, title: section.title.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()) }),
    ),
  ]);
}
