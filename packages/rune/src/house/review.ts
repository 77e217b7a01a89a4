import { code, type SourceText } from "@audit/core";
import type { Candidate } from "@audit/judge";
import { linesWhere, type Topic } from "@audit/plugins";
import { type Pipeline, phaseKey, pipelinesOf } from "./pipeline.ts";
import { phaseLabelsOutOfOrder } from "./rules/phase-claims.ts";
import { handoffsIn, unreadHandoff } from "./rules/phase-contracts.ts";

const LABEL = /\bPhase (\d{1,3}(?:\.\d{1,3})?)[:.]? +([A-Za-z][\w -]{0,60})/g;
const ABOUT_NUMBERING = /monotonic|sequential|numbering|execution order|runs? (?:before|after)/i;
const NAMES_A_FILE = /[\w}*]\.(?:md|jsonl?|ya?ml|txt|patch|log)\b/;
const MOST_LINES = 80;

/** The rule reads the table of phases. A label in a heading or a sentence may be history, or another workflow's. */
export const phaseLabels: Topic = {
  rule: phaseLabelsOutOfOrder.id,
  standard: {
    when: "The line gives a phase of this pipeline a lower number than a phase that runs before it, which is the other place. It is low if the text says that the numbers are not the order, and otherwise medium.",
    needsOtherSide: true,
    severities: ["medium", "low"],
  },
  leads: (target) =>
    pipelinesOf(target).flatMap((pipeline) => {
      const proven = new Set(Array.from(phaseLabelsOutOfOrder.check(pipeline), ({ subject }) => subject));
      return pipeline.documents
        .flatMap((document) => reversedLabelsIn(document, pipeline))
        .filter(({ subject }) => !proven.has(subject));
    }),
};

function reversedLabelsIn(source: SourceText, { phases }: Pipeline): Candidate[] {
  const labels = Array.from(source.text.matchAll(LABEL), ({ 0: whole, 1: number = "", 2: name = "", index }) => ({
    at: source.at({ start: index, end: index + whole.trimEnd().length }),
    number,
    phase: phaseKey(name),
  }));
  const inOrder = phases.flatMap(({ name, at: listed }) => {
    const label = labels.find(({ phase }) => phase === name);
    return label ? { ...label, listed } : [];
  });
  return inOrder.flatMap(({ at, number, phase, listed }, index) => {
    const previous = inOrder[index - 1];
    if (!previous || Number(number) >= Number(previous.number)) return [];
    return {
      rule: phaseLabelsOutOfOrder.id,
      at,
      subject: phase,
      message: `${code(phase)} is numbered ${number}, but runs after ${code(previous.phase)}, which is ${previous.number}`,
      related: [previous.at, previous.listed, listed].map((place) => ({ at: place })),
      background: [{ source, lines: linesWhere(source, (text) => ABOUT_NUMBERING.test(text)).slice(0, MOST_LINES) }],
    };
  });
}

/** Every contract is asked about: a phase may name the right file in the wrong folder. */
export const handoffs: Topic = {
  rule: unreadHandoff.id,
  standard: {
    when: "The row is a contract between two phases, and the path that the first writes is not the one that the second reads. Quote the line with the differing path as the other place, if there is one. You see only the lines of each phase that name a file, and a path that comes through a variable or the checkpoint is no defect.",
  },
  leads: (target) =>
    pipelinesOf(target)
      .flatMap(handoffsIn)
      .map(({ at, from, to, handed, writer, reader }) => ({
        rule: unreadHandoff.id,
        at,
        subject: `${to}: ${handed[0]}`,
        message: `${code(from)} is to hand ${code(handed[0] ?? "")} to ${code(to)}`,
        background: [...(writer ? [writer] : []), reader].map((source) => {
          const named = linesWhere(source, (text) => handed.some((name) => text.includes(name)));
          const others = linesWhere(source, (text) => NAMES_A_FILE.test(text));
          return { source, lines: [...new Set([...named, ...others])].slice(0, MOST_LINES) };
        }),
      })),
};
