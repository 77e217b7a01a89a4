import { type Finding, groupBy, type Section, SourceText, truncate } from "@audit/core";
import type { Judge } from "@audit/judge";
import * as z from "zod";

const MANY_FINDINGS = 20;
const SKEWED = 0.6;
const notesSchema = z.object({
  notes: z
    .array(z.object({ finding: z.int().describe("The line of the list that the note is about"), note: z.string() }))
    .max(10),
});

export interface SecondOpinionInput {
  findings: readonly Finding[];
  dimensions: number;
  rejected: number;
  /** `CLAUDE_EFFORT`. At `xhigh` and `max`, fewer findings earn a second opinion. */
  effort: string | undefined;
}

/** A model's view of the audit as a whole, on a run that is not trivial. Its notes change no finding. */
export async function secondOpinion(
  judge: Judge,
  { findings, dimensions, rejected, effort }: SecondOpinionInput,
): Promise<Section[]> {
  const largest = Math.max(0, ...[...groupBy(findings, ({ check }) => check).values()].map(({ length }) => length));
  const isLopsided = findings.length >= MANY_FINDINGS || largest >= SKEWED * findings.length;
  const isNotTrivial =
    findings.length >= (effort === "xhigh" || effort === "max" ? 3 : 5) || dimensions >= 3 || rejected > 0;
  if (findings.length === 0 || !(isNotTrivial || (isLopsided && findings.length > 1))) return [];

  const listed = findings.slice(0, 200);
  const source = new SourceText(
    "findings",
    listed
      .map(({ severity, check, file, line, message }) => `${severity} ${check} ${file}:${line} ${message}`)
      .join("\n"),
  );
  const task = `Below are the findings of an audit of some skills, one to a line. It covered ${dimensions} dimensions, and ${rejected} more findings were refuted. Give a second opinion: note a finding that looks mistaken, a pattern that several share, or one dimension that crowds out the rest. Give no note if there is nothing to say.`;
  const [reply] = await judge.ask([
    { about: "second opinion", task, passages: [{ source, file: "findings" }], schema: notesSchema },
  ]);
  const lines = (reply && "answer" in reply ? reply.answer.notes : []).flatMap(({ finding, note }) => {
    const subject = listed[finding - 1];
    return subject ? `${subject.file}:${subject.line}: ${truncate(note.replace(/\s+/g, " "), 400)}` : [];
  });
  return lines.length > 0 ? [{ title: "ADVISOR NOTES (a model's opinion; only the places are verified)", lines }] : [];
}
