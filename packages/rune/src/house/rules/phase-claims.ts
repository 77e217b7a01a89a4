// Whether what the documents say about the phases is what the constants define.
import { code, paths, replace, type Span } from "@audit/core";
import { speaksOfNow } from "@audit/evidence";
import type { MarkdownDocument } from "@audit/markdown";
import { phaseRule } from "../phase-rule.ts";
import { documentNamed, phaseKey } from "../pipeline.ts";

const PHASE_COUNT = /(?<![\w.–-])(\d{1,3})[- ]phases?\b/g;
const ABOUT_ARC = /\barc\b(?!-)|end-to-end|full pipeline/i;
const ABOUT_A_PART =
  /quick|lightweight|\b(?:was|from|up to|first|last|other|remaining|skips?|adds?|removed|across)\W+$|\bloop\b/i;

export const stalePhaseCount = phaseRule({
  id: "stale-phase-count",
  alias: "STRUCT-04",
  severity: "medium",
  confidence: "likely",
  why: "The model budgets its context by the figure, and users their time.",
  breaking: ["2-phase", "3-phase"],
  *check(pipeline) {
    const { phases, overviews } = pipeline;
    const skill = documentNamed(pipeline, "SKILL.md");
    for (const document of skill ? [skill, ...overviews] : overviews) {
      for (const { 1: figure = "", index } of document.text.matchAll(PHASE_COUNT)) {
        const at = document.at({ start: index, end: index + figure.length });
        const line = document.line(document.position(index).line);
        const before = document.text.slice(Math.max(line.start, index - 80), index);
        const isAboutArc =
          document === skill ||
          ABOUT_ARC.test(document.text.slice(Math.max(line.start, index - 80), Math.min(line.end, index + 40)));
        // A much smaller figure is about a group of phases, or another workflow.
        const isWhole = Number(figure) * 2 > phases.length && !ABOUT_A_PART.test(before.slice(-40));
        if (Number(figure) === phases.length || !isAboutArc || !isWhole) continue;
        if (document !== skill && !speaksOfNow(document, at)) continue;
        yield {
          at,
          subject: `${figure} phases`,
          message: `This says ${figure} phases, but \`PHASE_ORDER\` has ${phases.length}`,
          help: `Write ${phases.length}, and check any list that follows.`,
          related: phases[0] ? [{ at: phases[0].at }] : [],
          fix: {
            safety: "unsafe",
            warning: "Check that the figure counts every phase, and correct any list that follows.",
            title: `Change ${figure} to ${phases.length}`,
            edits: [replace(at, String(phases.length))],
          },
        };
      }
    }
  },
});

/** Each row of each table with a column of phases, with its cell in the column that `title` names. */
function phaseRows(document: MarkdownDocument, title: RegExp): { phase: string; cell: Span }[][] {
  return document.blocksOf("table").map((table) => {
    const [header, ...rows] = document.rowsOf(table);
    const columnOf = (pattern: RegExp): number =>
      header?.cells.findIndex((cell) => pattern.test(document.slice(cell))) ?? -1;
    const [names, values] = [columnOf(/^phase(?: key| name)?$/i), columnOf(title)];
    return rows.flatMap(({ cells }) => {
      const [name, cell] = [cells[names], cells[values]];
      return name && cell ? { phase: phaseKey(document.slice(name)), cell } : [];
    });
  });
}

export const stalePhaseTimeout = phaseRule({
  id: "stale-phase-timeout",
  severity: "medium",
  why: "The model plans a phase by the documented budget, and the run enforces the constant.",
  breaking: ["| 5 min |", "| 3 min |"],
  *check({ documents, timeouts = [] }) {
    for (const document of documents.filter(({ text }) => /\| ?timeout ?\|/i.test(text))) {
      for (const { phase, cell } of phaseRows(document, /^timeout$/i).flat()) {
        const constant = timeouts.find(({ name }) => name === phase);
        const [written, amount, unit] = /^([\d.]+) ?(min|sec)\w*$/.exec(document.slice(cell)) ?? [];
        const milliseconds = Number(constant?.value.replaceAll("_", ""));
        if (
          !constant ||
          !written ||
          !milliseconds ||
          Number(amount) * (unit === "min" ? 60_000 : 1000) === milliseconds
        )
          continue;
        const actual = milliseconds < 60_000 ? `${milliseconds / 1000} sec` : `${milliseconds / 60_000} min`;
        yield {
          at: document.at(cell),
          subject: `${phase}: ${written}`,
          message: `This gives ${code(phase)} ${written}, but \`PHASE_TIMEOUTS\` gives it ${actual}`,
          help: `Write ${actual}.`,
          related: [{ at: constant.at }],
          fix: {
            safety: "unsafe",
            warning: "Check that it is the table which is out of date, and not the constant.",
            title: `Change ${written} to ${actual}`,
            edits: [replace(document.at(cell), actual)],
          },
        };
      }
    }
  },
});

export const phaseLabelsOutOfOrder = phaseRule({
  id: "phase-labels-out-of-order",
  alias: "ORDER-01",
  severity: "medium",
  why: "A model that goes by the numbers runs the phases in another order than the list.",
  breaking: ["| 1 | work", "| 3 | work"],
  *check(pipeline) {
    const skill = documentNamed(pipeline, "SKILL.md");
    if (!skill) return;
    const rows = phaseRows(skill, /^#$/).flat();
    const labelled = pipeline.phases.flatMap(({ name }) => rows.find(({ phase }) => phase === name) ?? []);
    const isDocumented = pipeline.documents.some(({ text }) => /non-monotonic|not sequential/i.test(text));
    for (const [index, { phase, cell }] of labelled.entries()) {
      const previous = labelled[index - 1];
      if (!previous || !(Number.parseFloat(skill.slice(cell)) < Number.parseFloat(skill.slice(previous.cell))))
        continue;
      yield {
        at: skill.at(cell),
        subject: phase,
        ...(isDocumented && { severity: "low" }),
        message: `${code(phase)} is numbered ${skill.slice(cell)}, but runs after ${code(previous.phase)}, which is ${skill.slice(previous.cell)}`,
        help: `Renumber the phases in ${code(paths.basename(skill.path))}.`,
      };
    }
  },
});
