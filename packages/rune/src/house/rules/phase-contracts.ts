// Whether the architecture and the delegation checklist cover each phase.
import { code, type Place, paths, type SourceText } from "@audit/core";
import type { MarkdownDocument } from "@audit/markdown";
import { phaseRule } from "../phase-rule.ts";
import { documentNamed, isGate, type Pipeline, phaseKey } from "../pipeline.ts";

function contractsIn(document: MarkdownDocument | undefined) {
  return (document?.blocksOf("table") ?? []).flatMap((table) => {
    const [header, ...rows] = (document?.rowsOf(table) ?? []).map((row) => ({
      row,
      cells: row.cells.map((cell) => document?.slice(cell) ?? ""),
    }));
    if (!document || header?.cells.slice(0, 2).map(phaseKey).join() !== "from,to") return [];
    return rows.map(({ row, cells: [from = "", to = "", artifact = ""] }) => ({
      at: document.at(row),
      from: phaseKey(from),
      to: phaseKey(to),
      artifact,
    }));
  });
}

interface Handoff {
  at: Place;
  from: string;
  to: string;
  /** The names of the files, of which there is at least one. */
  handed: string[];
  /** The instructions of the two phases. */
  writer: SourceText | undefined;
  reader: SourceText;
}

/** The contracts that hand a file to a phase whose instructions can be read. */
export function handoffsIn(pipeline: Pipeline): Handoff[] {
  const fileOf = (phase: string): SourceText | undefined =>
    pipeline.dispatch?.find(({ names }) => names.some(({ name }) => name === phase))?.file;
  return contractsIn(documentNamed(pipeline, "arc-architecture.md")).flatMap(({ at, from, to, artifact }) => {
    const handed = [...artifact.matchAll(/`([\w./-]+\.\w+)`/g)].map(([, path = ""]) => paths.basename(path));
    const reader = fileOf(to);
    return reader && handed.length > 0 ? { at, from, to, handed, writer: fileOf(from), reader } : [];
  });
}

export const missingHandoff = phaseRule({
  id: "missing-handoff",
  alias: "HANDOFF-01",
  severity: "medium",
  why: "Each phase starts in a fresh context, and knows only what a contract says that it is handed.",
  breaking: ["| WORK | SHIP |", "| WORK | TEST |"],
  *check(pipeline) {
    const document = documentNamed(pipeline, "arc-architecture.md");
    const contracts = contractsIn(document);
    const steps = pipeline.phases.filter((phase) => !isGate(phase));
    for (const [index, { name, at }] of document ? steps.entries() : []) {
      const previous = steps[index - 1]?.name;
      // The handoff may pass through the earlier phase's gate.
      if (!previous || contracts.some(({ from, to }) => to === name && [previous, `${previous}_qa`].includes(from)))
        continue;
      yield {
        at,
        subject: `${previous} to ${name}`,
        message: `\`arc-architecture.md\` has no contract from ${code(previous)} to ${code(name)}`,
        help: "Add a row to its table of transitions.",
        related: contracts[0] ? [{ at: contracts[0].at }] : [],
      };
    }
  },
});

export const unreadHandoff = phaseRule({
  id: "unread-handoff",
  alias: "HANDOFF-02",
  severity: "medium",
  confidence: "speculative",
  why: "A phase that never reads what the one before it wrote works from something else.",
  breaking: ["Read summary.md", "Read report.md"],
  *check(pipeline) {
    for (const { at, to, handed, reader } of handoffsIn(pipeline)) {
      const text = reader.text.toLowerCase();
      if (!handed[0] || handed.some((name) => text.includes(name.toLowerCase()))) continue;
      const message = `${code(to)} is handed ${code(handed[0])}, but its instructions never name that file`;
      yield {
        at,
        subject: `${to}: ${handed[0]}`,
        message,
        help: "Check which file the phase reads.",
        related: [{ at: reader.path }],
      };
    }
  },
});

export const missingDelegationSection = phaseRule({
  id: "missing-delegation-section",
  alias: "DELEG-01",
  severity: "medium",
  why: "The checklist says which of a delegated skill's steps the phase runs. Without a section, nothing does.",
  breaking: ["## Phase 2: SHIP", "## Notes"],
  *check(pipeline) {
    const document = documentNamed(pipeline, "arc-delegation-checklist.md");
    const covered = document?.sections.map(({ title }) => phaseKey(title.replace(/^Phase [\d.]+:/i, "")));
    for (const { name, at } of pipeline.phases.filter((phase) => !isGate(phase))) {
      if (!document || covered?.includes(name)) continue;
      const message = `The phase ${code(name)} lacks a section of its own in \`arc-delegation-checklist.md\``;
      yield { at, subject: name, message, help: "Add one.", related: [{ at: document.path }] };
    }
  },
});
